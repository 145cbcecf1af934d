# colcon does not look inside a package, so the checkout's root is named beside src/.
build:
  base-paths: [src, ..]
list:
  base-paths: [src, ..]
