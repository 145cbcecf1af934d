from sayfly.cli.main import main

raise SystemExit(main())
