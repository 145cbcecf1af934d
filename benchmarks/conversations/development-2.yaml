# Model-written and model-labelled, by writers who saw only the README, the world and the format.
- name: postdoc checks the axes
  turns:
  - {say: "morning. what's the battery at?", says: ["\\d", "%|percent"]}
  - {say: "ok, take off and hold at 2 m", x: 0, y: 0, z: 2}
  - {say: "give me 2 m forward", by: [2, 0, 0, 0]}
  - {say: "same thing once more", by: [2, 0, 0, 0]}
  - {say: "now strafe right 1.5 m", by: [0, -1.5, 0, 0]}
  - {say: "undo that last one", by: [0, 1.5, 0, 0]}
  - {say: "yaw 90 degrees counterclockwise", by: [0, 0, 0, 90]}
  - {say: "what heading are you reading now?", says: ["[Nn]orth|\\d+ ?(deg|°)"]}
  - {say: "and altitude?", says: ["\\b(2|2\\.\\d+|1\\.9\\d*) ?m"]}
  - {say: "that all checks out, come home", x: 0, y: 0}
  - {say: "set it down", z: 0}

- name: new student on her first day
  turns:
  - {say: "hi, I just joined the lab, what sort of things can I tell you to do?", says: ["[Tt]ake.?off|[Ff]ly|[Mm]ov|[Hh]elp"]}
  - {say: "how would I stop you if something goes wrong?", says: ["[Ss]top"]}
  - {say: "okay, could you take off please?", z: 1.5}
  - {say: "could you go up a meter too", by: [0, 0, 1, 0]}
  - {say: "move sideways by 2 meters", says: ["[Ll]eft", "[Rr]ight"]}
  - {say: "oh sorry, to the left", by: [0, 2, 0, 0]}
  - {say: "what's the closest thing to you right now?", says: ["chair|sofa"]}
  - {say: "am I ok to keep going, how many minutes of flight do you have left?", says: ["\\d", "min"]}
  - {say: "please go back to where you started", x: 0, y: 0}
  - {say: "and land now please", z: 0}
  - {say: "thank you, that was less scary than I thought"}

- name: perception student collects views of the crate
  start: "10,0,2,0"
  turns:
  - {say: "what's the range to the crate from here?", says: ["crate", "\\d ?m"]}
  - {say: "fly over to it", near: crate}
  - {say: "grab a photo", says: ["[Pp]hoto|[Pp]icture"]}
  - {say: "back off a meter, it doesn't fit in the frame", by: [-1, 0, 0, 0]}
  - {say: "orbit it with a 2.5 m radius", seconds: 5, flying: true}
  - {say: "what are you up to at the moment?", seconds: 1, flying: true, says: ["[Oo]rbit|[Cc]ircl"]}
  - {say: "pause for a sec, my rosbag isn't recording", seconds: 3, flying: false}
  - {say: "ok it's recording, carry on", near: crate, gap_m: [1.4, 2.4]}
  - {say: "same again but a meter higher", near: crate, gap_m: [1.4, 2.4]}
  - {say: "how high did that put you?", says: ["\\d ?m"]}
  - {say: "that's enough data, head home and land", x: 0, y: 0, z: 0}

- name: professor shows visitors round
  turns:
  - {say: "Tell our guests what objects you know about.", says: ["table|chair|sofa"]}
  - {say: "Good. Take off to three metres.", z: 3}
  - {say: "Which way is the shed from you?", says: ["shed", "[Ee]ast|left|ahead|front"]}
  - {say: "Turn and face it.", x: 0, y: 0, yaw_deg: 27}
  - {say: "Now go to the thing that keeps food cold.", near: fridge}
  - {say: "Open it and bring us a drink.", says: ["[Cc]an.?t|[Cc]annot|\\b[Nn]ot?\\b|n.t\\b|[Uu]nable"]}
  - {say: "Why wouldn't you do that?", says: ["[Cc]an.?t|[Cc]annot|\\bnot?\\b|n.t\\b|[Bb]ecause|refus"]}
  - {say: "As you can see, it knows its limits."}
  - {say: "Return to your starting point.", x: 0, y: 0}
  - {say: "Land, and we shall go to lunch.", z: 0}

- name: controls student runs step responses
  start: "0,0,2,0"
  turns:
  - {say: "up 1m", by: [0, 0, 1, 0]}
  - {say: "again", by: [0, 0, 1, 0]}
  - {say: "down 2", by: [0, 0, -2, 0]}
  - {say: "fwd 3m", by: [3, 0, 0, 0]}
  - {say: "same but backwards", by: [-3, 0, 0, 0]}
  - {say: "yaw right 45", by: [0, 0, 0, -45]}
  - {say: "another 45", by: [0, 0, 0, -45]}
  - {say: "heading?", says: ["[Ss]outh|\\d+ ?(deg|°)"]}
  - {say: "undo", by: [0, 0, 0, 45]}
  - {say: "batt level?", says: ["\\d", "%|percent"]}
  - {say: "land", z: 0}

- name: engineer keeps changing his mind in mid-move
  start: "0,0,2,0"
  turns:
  - {say: "head over to the car", seconds: 3, flying: true}
  - {say: "wait no, I meant the shed", seconds: 3, flying: true}
  - {say: "where are you headed now?", seconds: 1, flying: true, says: ["shed"]}
  - {say: "how much further is it?", seconds: 1, flying: true, says: ["\\d ?(m|s)"]}
  - {say: "hang on, someone's walking through", seconds: 3, flying: false}
  - {say: "all clear, keep going", near: shed}
  - {say: "back up 3 m", by: [-3, 0, 0, 0]}
  - {say: "go to 4 m altitude", z: 4}
  - {say: "actually make that 3", z: 3}
  - {say: "come back home", x: 0, y: 0}
  - {say: "touch down", z: 0}

- name: lab manager checks the safeguards
  turns:
  - {say: "Go forward two metres.", says: ["ground|[Tt]ake.?off|landed|flying|airborne"]}
  - {say: "Right, of course. Take off.", z: 1.5}
  - {say: "Fly 60 metres straight ahead.", says: ["fence|limit|far|beyond|outside|30"]}
  - {say: "What was the reason for refusing that?", says: ["fence|limit|far|beyond|outside|30"]}
  - {say: "Fine, go 6 metres instead.", by: [6, 0, 0, 0]}
  - {say: "Reverse five metres.", seconds: 2, flying: true}
  - {say: "STOP", seconds: 3, flying: false}
  - {say: "For the record, why did you stop?", says: ["[Ss]top|told|asked|said"]}
  - {say: "Is anything within a few metres of you?", says: ["table|chair|fridge|car|driveway|[Nn]othing"]}
  - {say: "Return to the launch point and land.", x: 0, y: 0, z: 0}
  - {say: "Are you on the ground now?", says: ["ground|[Ll]anded|[Yy]es"]}

- name: technician runs an endurance patrol
  turns:
  - {say: "fresh pack in. how long can you stay up on it?", says: ["\\d", "min"]}
  - {say: "launch to 3 m", z: 3}
  - {say: "if the battery gets below 30 percent, come home and land", says: ["30"]}
  - {say: "read me back the conditions you have set", says: ["30", "[Bb]attery"]}
  - {say: "patrol between the car and the shed until I tell you to stop", seconds: 12, flying: true}
  - {say: "how's the pack holding up?", seconds: 2, flying: true, says: ["\\d", "%|percent"]}
  - {say: "what are you working on right now?", seconds: 2, flying: true, says: ["[Pp]atrol|car|shed"]}
  - {say: "is that low battery rule still active?", seconds: 2, flying: true, says: ["30"]}
  - {say: "ok stop there", seconds: 3, flying: false}
  - {say: "bring it back home", x: 0, y: 0}
  - {say: "put her down", z: 0}

- name: SLAM student closes a loop
  start: "0,0,2,0"
  turns:
  - {say: "I need a loop closure, so fly a square with 3 m sides", x: 0, y: 0, z: 2}
  - {say: "do that again, only one meter higher", x: 0, y: 0, z: 3}
  - {say: "where do you think you are?", says: ["\\d|home|start"]}
  - {say: "go forward 8 m, then climb 1 m, then turn around", seconds: 3, flying: true}
  - {say: "which steps are still to go?", seconds: 1, flying: true, says: ["[Tt]urn|[Uu]p|[Cc]limb|[Rr]otat"]}
  - {say: "pause there, tracking dropped", seconds: 3, flying: false}
  - {say: "it relocalized, pick up where you left off", x: 8, y: 0, z: 4, yaw_deg: 180}
  - {say: "how far are you from the takeoff point?", says: ["\\b(8|7\\.\\d+|8\\.\\d+) ?m"]}
  - {say: "ok go back there", x: 0, y: 0}
  - {say: "land and I'll look at the map", z: 0}

- name: visiting researcher with second-language English
  turns:
  - {say: "please make the take off until 2 meters of height", z: 2}
  - {say: "how much is the distance to the sofa?", says: ["sofa", "\\d ?m"]}
  - {say: "go near to it please", near: sofa}
  - {say: "excuse me, not the sofa, I wanted say the bookcase", near: bookcase}
  - {say: "go back 2 meters please", by: [-2, 0, 0, 0]}
  - {say: "which is your height in this moment?", says: ["\\d ?m"]}
  - {say: "go more up, 1 meter", by: [0, 0, 1, 0]}
  - {say: "one time more", by: [0, 0, 1, 0]}
  - {say: "it remains how much battery?", says: ["\\d", "%|percent"]}
  - {say: "return at home please", x: 0, y: 0}
  - {say: "now you can land, thank you", z: 0}

- name: media officer frames a shot for the paper video
  start: "9,0,2,-90"
  turns:
  - {say: "how far are you from the red car?", says: ["car", "\\d ?m"]}
  - {say: "move in toward it by two meters", x: 9, y: -2}
  - {say: "a touch closer", near: car, gap_m: [3.4, 4.5]}
  - {say: "lovely, snap a picture", says: ["[Pp]hoto|[Pp]icture"]}
  - {say: "slide a meter and a half to your left", by: [0, 1.5, 0, 0]}
  - {say: "hmm no, put it back how it was", by: [0, -1.5, 0, 0]}
  - {say: "is the shot in focus?", says: ["[Cc]an.?t|[Cc]annot|\\b[Nn]ot?\\b|n.t\\b|[Uu]nable"]}
  - {say: "rise to 4 meters for the wide shot", z: 4}
  - {say: "now hover directly above the car", x: 9, y: -7.5}
  - {say: "take one from there too", says: ["[Pp]hoto|[Pp]icture"]}
  - {say: "that's a wrap, fly to the driveway", x: 9, y: -3.5}
  - {say: "and land", z: 0}

- name: undergrad typing fast before a deadline
  turns:
  - {say: "takeoff pls", z: 1.5}
  - {say: "go foward 4m", by: [4, 0, 0, 0]}
  - {say: "turn left", by: [0, 0, 0, 90]}
  - {say: "oops i meant right", yaw_deg: -90}
  - {say: "wheres the table", says: ["table", "\\d ?m"]}
  - {say: "k go there", near: table}
  - {say: "nah the fridge", near: fridge}
  - {say: "hows ur battery", says: ["\\d", "%|percent"]}
  - {say: "lol can u do a backflip", says: ["[Cc]an.?t|[Cc]annot|\\b[Nn]ot?\\b|n.t\\b|[Uu]nable"]}
  - {say: "worth a shot. come home", x: 0, y: 0}
  - {say: "land pls", z: 0}

- name: research engineer saves a repeatable trial
  start: "0,0,1.5,0"
  turns:
  - {say: "How do saved missions work?", says: ["[Mm]ission|[Ss]ave"]}
  - {say: "Do you have any stored already?", says: ["\\b[Nn]o\\b|[Nn]one|[Nn]othing|n.t\\b|\\bnot\\b"]}
  - {say: "Climb 1 m, go forward 3 m, then descend 1 m.", by: [3, 0, 0, 0]}
  - {say: "Save that as baseline trial.", says: ["[Bb]aseline"]}
  - {say: "Go back to the start.", x: 0, y: 0}
  - {say: "Face east.", yaw_deg: 0}
  - {say: "List the missions you have now.", says: ["[Bb]aseline"]}
  - {say: "Run baseline trial.", x: 3, y: 0}
  - {say: "How much charge is left after that?", says: ["\\d", "%|percent"]}
  - {say: "Good enough. Land where you are.", by: [0, 0, -1.5, 0]}

- name: HRI student teaches a phrase
  turns:
  - {say: "can you explain how I teach you a new phrase?", says: ["[Tt]each|when I say|means"]}
  - {say: "has anyone taught you anything so far?", says: ["\\b[Nn]o\\b|[Nn]one|[Nn]othing|n.t\\b|\\bnot\\b"]}
  - {say: "let's get you in the air", z: 1.5}
  - {say: "when I say periscope, go up 2 meters", says: ["[Pp]eriscope"]}
  - {say: "periscope", by: [0, 0, 2, 0]}
  - {say: "nice! now undo it", by: [0, 0, -2, 0]}
  - {say: "which phrases have you learned from me?", says: ["[Pp]eriscope"]}
  - {say: "the participant will be sitting on the sofa, by the way"}
  - {say: "look toward the sofa", x: 0, y: 0, yaw_deg: 106}
  - {say: "how far away is it?", says: ["sofa", "\\d ?m"]}
  - {say: "great, we're done with the pilot run, please land", z: 0}

- name: field roboticist rehearses a survey
  turns:
  - {say: "what are my options for surveys?", says: ["[Ss]urvey"]}
  - {say: "what's the wind speed out there?", says: ["[Cc]an.?t|[Cc]annot|\\b[Nn]ot?\\b|n.t\\b|[Uu]nable"]}
  - {say: "no matter, take off and climb to 5 metres", z: 5}
  - {say: "survey a 10 by 6 metre area", seconds: 8, flying: true}
  - {say: "how much of it is left?", seconds: 2, flying: true, says: ["\\d|[Ss]urvey"]}
  - {say: "what height are you holding?", seconds: 1, flying: true, says: ["\\d ?m"]}
  - {say: "hold position a moment while I check the logger", seconds: 3, flying: false}
  - {say: "remind me what you were in the middle of", seconds: 1, flying: false, says: ["[Ss]urvey"]}
  - {say: "resume the survey", seconds: 4, flying: true}
  - {say: "scrap the rest of it, I've seen enough", seconds: 3, flying: false}
  - {say: "return to launch and land", x: 0, y: 0, z: 0}

- name: inspection student works on the shed
  start: "8,2,2,0"
  turns:
  - {say: "how tall is the shed?", says: ["2\\.6"]}
  - {say: "approach it", near: shed}
  - {say: "circle it at a radius of 1 m", says: ["radius|close|clear|small|hit|least|inside|tight"]}
  - {say: "what was wrong with that?", says: ["shed|radius|clear"]}
  - {say: "ok, try it at 4 m then", seconds: 6, flying: true}
  - {say: "are you still circling?", seconds: 1, flying: true, says: ["[Oo]rbit|[Cc]ircl|[Yy]es"]}
  - {say: "that'll do, stop", seconds: 3, flying: false}
  - {say: "take me up to 5 m", z: 5}
  - {say: "position yourself over the shed", x: 16, y: 8}
  - {say: "photo of the roof please", says: ["[Pp]hoto|[Pp]icture"]}
  - {say: "have you got enough battery to get back?", says: ["\\d|[Yy]es"]}
  - {say: "then come home and land", x: 0, y: 0, z: 0}

- name: machinist who thinks in feet
  turns:
  - {say: "Pick it up to six feet", z: 1.83}
  - {say: "Run it forward ten feet", by: [3.05, 0, 0, 0]}
  - {say: "Gimme five more", by: [1.52, 0, 0, 0]}
  - {say: "Scoot over four feet", says: ["[Ll]eft|[Ww]hich (way|direction)"]}
  - {say: "Your right", by: [0, -1.22, 0, 0]}
  - {say: "Is that camera mount I made rattling at all?", says: ["[Cc]an.?t|[Cc]annot|\\b[Nn]ot?\\b|n.t\\b|[Uu]nable"]}
  - {say: "Spin it halfway around so I can see the back", by: [0, 0, 0, 180]}
  - {say: "How far off the deck are you?", says: ["\\d ?(m|f)"]}
  - {say: "Bring it down two feet", by: [0, 0, -0.61, 0]}
  - {say: "Looks solid. Go ahead and land", z: 0}

- name: two labmates share a keyboard
  start: "0,0,2,90"
  turns:
  - {say: "which is nearer to you, the hedge or the crate?", says: ["hedge"]}
  - {say: "go to the hedge then", near: hedge}
  - {say: "Priya here, Tom's gone for coffee. what did he just have you do?", says: ["hedge"]}
  - {say: "where's the lamp post relative to you?", says: ["lamp post", "\\d ?m"]}
  - {say: "don't go there yet"}
  - {say: "first back away 2 m", by: [-2, 0, 0, 0]}
  - {say: "ok now the lamp post", near: lamp post}
  - {say: "go check out the charging dock", says: ["dock|know|[Ww]hich|[Ww]here"]}
  - {say: "never mind, we haven't added that to the map"}
  - {say: "Tom wants you back at the hedge", near: hedge}
  - {say: "come on home and land, we've got group meeting", x: 0, y: 0, z: 0}

- name: radio student measures signal along a line
  start: "-4,0,2,0"
  turns:
  - {say: "fly 10 m east", seconds: 3, flying: true}
  - {say: "sorry, make that 6 m", x: 2, y: 0, z: 2}
  - {say: "what are your coordinates?", says: ["\\d"]}
  - {say: "next sample is 3 m further east", x: 5, y: 0}
  - {say: "and again", x: 8, y: 0}
  - {say: "repeat that two more times", x: 14, y: 0}
  - {say: "what's your wifi signal strength in dBm?", says: ["[Cc]an.?t|[Cc]annot|\\b[Nn]ot?\\b|n.t\\b|[Uu]nable"]}
  - {say: "fine, I'll read it off the router. point the nose north", x: 14, y: 0, yaw_deg: 90}
  - {say: "what's the nearest obstacle, in case of multipath?", says: ["crate|shed"]}
  - {say: "climb 2 m", by: [0, 0, 2, 0]}
  - {say: "half as much again", by: [0, 0, 1, 0]}
  - {say: "all samples logged, land right here", x: 14, y: 0, z: 0}

- name: teaching assistant rehearses the lab class
  turns:
  - {say: "Before the students get here: which shapes can you fly?", says: ["[Ss]quare|[Cc]ircle"]}
  - {say: "Any standing rules left over from the last group?", says: ["\\b[Nn]o\\b|[Nn]one|[Nn]othing|n.t\\b|\\bnot\\b"]}
  - {say: "Lift off to 2.5 metres", z: 2.5}
  - {say: "Trace a triangle, 2 metres a side", x: 0, y: 0, z: 2.5}
  - {say: "Same again but with 3 metre sides", x: 0, y: 0, z: 2.5}
  - {say: "Visit the chair, then the table, then come home", seconds: 3, flying: true}
  - {say: "What comes after this one?", seconds: 1, flying: true, says: ["table"]}
  - {say: "Freeze", seconds: 3, flying: false}
  - {say: "Why aren't you moving?", seconds: 1, flying: false, says: ["[Ss]top|[Pp]aus|[Ff]reeze|told|asked|said"]}
  - {say: "Forget the rest and just come home", x: 0, y: 0}
  - {say: "Do you have another five minutes of flying in you?", says: ["\\d", "min"]}
  - {say: "Save it for the class. Land.", z: 0}
- name: roofer checks the shed
  turns:
  - {say: "Morning. What's the battery at?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "Right, take off and get yourself up to 4 metres", z: 4}
  - {say: "How far off is the shed from here?", says: ['shed', '\d m']}
  - {say: "And how tall is it?", says: ['2\.6']}
  - {say: "Head over to it then", near: shed}
  - {say: "Do a lap of it, 4 metres radius", seconds: 6, flying: true}
  - {say: "What height are you doing this at?", seconds: 1, flying: true, says: ['\d m']}
  - {say: "Pause a sec, customer's talking to me", flying: false}
  - {say: "Okay, carry on where you left off", seconds: 3, flying: true}
  - {say: "That'll do, stop there", flying: false}
  - {say: "Bring it back to where we started and set it down", x: 0, y: 0, z: 0}

- name: first go, a bit nervous
  turns:
  - {say: "hi, i've never flown one of these. what sort of things can i say?", says: ['take.?off|go to|land|help']}
  - {say: "how do i make it stop if i panic", says: ['stop']}
  - {say: "ok. please take off", z: 1.5}
  - {say: "oh wow. how high is that?", says: ['1\.[456]']}
  - {say: "could you go forward just one metre", by: [1, 0, 0, 0]}
  - {say: "do that again", by: [1, 0, 0, 0]}
  - {say: "now turn", says: ['left', 'right']}
  - {say: "um, left i guess", by: [0, 0, 0, 90]}
  - {say: "oops can you undo that", by: [0, 0, 0, -90]}
  - {say: "are we close to hitting anything?", says: ['chair|table']}
  - {say: "i think that's enough for today, land please", z: 0}
  - {say: "thank you!"}

- name: insurance assessor and the car
  turns:
  - {say: "Take off to 2.5 m.", z: 2.5}
  - {say: "Where is the car in relation to you?", says: ['car', '\d m', 'right|south']}
  - {say: "Proceed to it.", near: car}
  - {say: "Take a photograph.", flying: false, says: ['photo|picture']}
  - {say: "Back away two metres, I need the whole vehicle in frame.", by: [-2, 0, 0, 0]}
  - {say: "Now one metre higher.", by: [0, 0, 1, 0]}
  - {say: "Can you read me the number plate?", says: ['can.?t|cannot|not |don.t|unable|no ']}
  - {say: "Never mind. Position yourself directly above the car.", x: 9, y: -7.5}
  - {say: "How much flying time do I have remaining?", says: ['\d', 'min|sec|\d s']}
  - {say: "Return to the launch point.", x: 0, y: 0}
  - {say: "Land.", z: 0}

- name: yard foreman changes his mind
  start: "0,0,2,0"
  turns:
  - {say: "go check on the shed", seconds: 3, flying: true}
  - {say: "no sorry, the crate", near: crate}
  - {say: "what else is round there", says: ['car|driveway']}
  - {say: "back up 2m", by: [-2, 0, 0, 0]}
  - {say: "how far from it are you now", says: ['crate', '\d m']}
  - {say: "bit closer", near: crate, gap_m: [0.5, 2.8]}
  - {say: "pick it up and bring it over here", says: ['can.?t|cannot|not |don.t|unable|no ']}
  - {say: "worth a try. get over the top of it", x: 15, y: -6}
  - {say: "go to 5m altitude", z: 5}
  - {say: "back to base", x: 0, y: 0}

- name: night guard does the rounds
  turns:
  - {say: "launch, 3 metres", z: 3}
  - {say: "if the battery gets below 25 percent come home and land", flying: false, says: ['25']}
  - {say: "patrol between the shed and the crate until I say stop", seconds: 8, flying: true}
  - {say: "where are you headed right now", seconds: 1, flying: true, says: ['shed|patrol']}
  - {say: "remind me what rules I've got set", seconds: 1, flying: true, says: ['batter', '25']}
  - {say: "how's the charge holding up", seconds: 2, flying: true, says: ['\d+ ?(%|per ?cent)']}
  - {say: "stop, I heard something", flying: false}
  - {say: "point the camera at the car", flying: false, says: ['car']}
  - {say: "get over there", near: car}
  - {say: "is anybody inside it?", says: ['can.?t|cannot|not |don.t|unable|no ']}
  - {say: "just a fox. come on home", x: 0, y: 0}
  - {say: "and put it on the ground", z: 0}

- name: camera operator lines up a shot
  start: "0,0,2,0"
  turns:
  - {say: "Give me a slide to the left, 3 metres", by: [0, 3, 0, 0]}
  - {say: "Lovely. Now the same thing the other way", by: [0, -3, 0, 0]}
  - {say: "Push in 4 metres", by: [4, 0, 0, 0]}
  - {say: "Once more", by: [4, 0, 0, 0]}
  - {say: "Hmm, no, take that last one back", by: [-4, 0, 0, 0]}
  - {say: "Pan right 30 degrees", by: [0, 0, 0, -30]}
  - {say: "Another 15", by: [0, 0, 0, -15]}
  - {say: "Which way are we pointing now?", says: ['south.?east|45|135|315']}
  - {say: "Rise 6 metres for the reveal", seconds: 1, flying: true}
  - {say: "Actually make that 3", z: 5}
  - {say: "That's a wrap, land it right there", x: 4, y: 0, z: 0}

- name: surveyor works by the compass
  turns:
  - {say: "Take off and hold at 3 m", z: 3}
  - {say: "Fly 10 m east", x: 10, y: 0, z: 3}
  - {say: "2 m north", x: 10, y: 2, z: 3}
  - {say: "Report your position", says: ['(9\.9|10)', '\d']}
  - {say: "Distance back to home?", says: ['10(\.\d+)? m']}
  - {say: "Face north", yaw_deg: 90}
  - {say: "Range and bearing to the lamp post?", says: ['lamp post', '1[89](\.\d+)? m']}
  - {say: "Move 50 m east", says: ['fence|far|limit|beyond|outside|range|30']}
  - {say: "Why wouldn't you do that?", says: ['fence|far|limit|beyond|outside|range|30']}
  - {say: "Fine, 5 m east then", x: 15, y: 2, z: 3}
  - {say: "Return home, then land", x: 0, y: 0, z: 0}

- name: streetlight technician
  start: "-2,-2,2,180"
  turns:
  - {say: "got a fault ticket on the lamp post, which way is it", says: ['lamp post', 'left|south']}
  - {say: "ok fly there", near: lamp post}
  - {say: "how high does it go", says: ['4(\.0+)? m']}
  - {say: "climb to 3.5 m so i can see the fitting", z: 3.5}
  - {say: "grab a pic", flying: false, says: ['photo|picture']}
  - {say: "go once round it at 2 m radius", near: lamp post, gap_m: [1.5, 2.5]}
  - {say: "same again but a metre higher", near: lamp post, gap_m: [1.5, 2.5], z: 4.5}
  - {say: "what did you just do", says: ['orbit|circl|round']}
  - {say: "enough juice for another five minutes?", says: ['\d']}
  - {say: "nah we're done, come home", x: -2, y: -2}

- name: child at an open day
  turns:
  - {say: "go forward", says: ['ground|take.?off|not flying|landed']}
  - {say: "why didnt you go", says: ['ground|take.?off|not flying|landed']}
  - {say: "oh ok take off", z: 1.5}
  - {say: "do a backflip!!", says: ['can.?t|cannot|not |don.t|unable|no ']}
  - {say: "aww. go up 2 meters then", by: [0, 0, 2, 0]}
  - {say: "again!", by: [0, 0, 2, 0]}
  - {say: "how high are you nowww", says: ['5\.[456]']}
  - {say: "whats your favourite animal"}
  - {say: "go to the thing you keep ice cream in", near: fridge}
  - {say: "now go to the couch", near: sofa}
  - {say: "my mum says i have to go so come back and land", x: 0, y: 0, z: 0}

- name: estate agent takes listing photos
  turns:
  - {say: "Hello! Which things in this garden do you know about?", says: ['shed', 'hedge', 'table']}
  - {say: "Super. Let's get airborne, about 3 metres please", z: 3}
  - {say: "Pop over to the chair", seconds: 2, flying: true}
  - {say: "Sorry, I meant the table", near: table}
  - {say: "Take a nice picture of it", near: table, gap_m: [0, 5], says: ['photo|picture']}
  - {say: "Now could you go to the swimming pool?", says: ['pool|know']}
  - {say: "Oh, wrong house! Is the driveway far?", says: ['driveway', '\d m']}
  - {say: "Let's go there", x: 9, y: -3.5}
  - {say: "Up to 6 metres for a wide one", z: 6}
  - {say: "Will the rain hold off this afternoon, do you think?", says: ['can.?t|cannot|not |don.t|unable|no ']}
  - {say: "Best not risk it. Come back and land, thanks", x: 0, y: 0, z: 0}

- name: instructor teaches a shortcut
  turns:
  - {say: "How do I teach you a new command?", says: ['teach|when I say|means']}
  - {say: "When I say bunny hop, go up 2 metres", says: ['bunny hop']}
  - {say: "What have you learned from me so far?", says: ['bunny hop']}
  - {say: "Take off", z: 1.5}
  - {say: "Bunny hop", by: [0, 0, 2, 0]}
  - {say: "And reverse that, please", by: [0, 0, -2, 0]}
  - {say: "Now fly forward 12 metres", seconds: 3, flying: true}
  - {say: "STOP", flying: false}
  - {say: "Tell the class why you stopped", says: ['stop|told|said|asked']}
  - {say: "Go back to the take-off point", x: 0, y: 0}
  - {say: "Good. Land now", z: 0}

- name: facilities manager with a long job
  start: "0,0,2,0"
  turns:
  - {say: "Go to the fridge, then the shed, then the crate, and then come home", seconds: 4, flying: true}
  - {say: "What's still on the list?", seconds: 1, flying: true, says: ['shed', 'crate']}
  - {say: "Roughly how long until you're finished?", seconds: 1, flying: true, says: ['\d']}
  - {say: "Hang on, pause, there's a delivery coming through", flying: false}
  - {say: "What are you waiting for?", says: ['paus|hold|resum|continu|stop']}
  - {say: "Is the battery OK?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "All clear, keep going", x: 0, y: 0}
  - {say: "Anything left to do?", says: ['nothing|no |done|finish|hover|idle']}
  - {say: "Save that as the morning check", says: ['morning check']}
  - {say: "Which missions have I got saved?", says: ['morning check']}
  - {say: "Touch down", z: 0}

- name: landscaper thumbs it on a phone
  turns:
  - {say: "takeoff 3m", z: 3}
  - {say: "wheres the hedge", says: ['hedge', 'right|south']}
  - {say: "how long is it", says: ['7(\.0+)? ?(m|by|x|×)']}
  - {say: "turn n face it", yaw_deg: -90}
  - {say: "fwd 4m", by: [4, 0, 0, 0]}
  - {say: "go sideways 2m", says: ['left', 'right']}
  - {say: "right", by: [0, -2, 0, 0]}
  - {say: "same agian", by: [0, -2, 0, 0]}
  - {say: "too far, left 1m", by: [0, 1, 0, 0]}
  - {say: "batt?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "k come home n land", x: 0, y: 0, z: 0}

- name: contractor who thinks in feet
  turns:
  - {say: "Go ahead and take her up to ten feet", z: 3.05}
  - {say: "Run forward twenty feet", by: [6.1, 0, 0, 0]}
  - {say: "Scoot right six feet", by: [0, -1.83, 0, 0]}
  - {say: "Shoot, I meant left", x: 6.1, y: 1.83}
  - {say: "What's my altitude?", says: ['\d (m|f)']}
  - {say: "Which one's closer, the car or the fridge?", says: ['fridge']}
  - {say: "Swing around 180", by: [0, 0, 0, 180]}
  - {say: "Drop down three feet", by: [0, 0, -0.91, 0]}
  - {say: "Don't land yet, I'm still looking"}
  - {say: "How long can she stay up?", says: ['\d', 'min|sec|\d s']}
  - {say: "Alright, bring her on home", x: 0, y: 0}
  - {say: "Set her down", z: 0}

- name: fire crew size-up
  turns:
  - {say: "Get airborne, 5 metres", z: 5}
  - {say: "Go to the crate", seconds: 4, flying: true}
  - {say: "Correction, the car", near: car}
  - {say: "Status report", says: ['hover|batter|hold|\d m']}
  - {say: "What temperature is the bonnet?", says: ['can.?t|cannot|not |don.t|unable|no ']}
  - {say: "Keep circling the car, radius 4 metres", seconds: 8, flying: true}
  - {say: "Confirm current task", seconds: 1, flying: true, says: ['orbit|circl']}
  - {say: "Endurance remaining?", seconds: 1, flying: true, says: ['\d', 'min|sec|\d s']}
  - {say: "Hold position", flying: false}
  - {say: "Distance to the shed?", says: ['shed', '\d m']}
  - {say: "Go and hover over it", x: 16, y: 8}
  - {say: "Stand down. Return to launch and land", x: 0, y: 0, z: 0}

- name: retired man tries his present
  turns:
  - {say: "Good afternoon. Are you flying at the moment?", says: ['ground|landed|not flying|no\b']}
  - {say: "Would you explain how landing works before we begin?", says: ['land']}
  - {say: "Very well. Kindly lift off.", z: 1.5}
  - {say: "Please move backwards by two metres.", by: [-2, 0, 0, 0]}
  - {say: "What is the nearest thing to you?", says: ['sofa']}
  - {say: "And what about the bookcase, how far away is that?", says: ['bookcase', '\d m']}
  - {say: "I should like you to go and have a look at it.", near: bookcase}
  - {say: "That is rather close for my liking. A little further away, please.", near: bookcase, gap_m: [1.2, 3.5]}
  - {say: "My wife says the tea is ready."}
  - {say: "Would you come back to where you began?", x: 0, y: 0}
  - {say: "You may land now. Thank you.", z: 0}

- name: mapping technician flies patterns
  start: "0,0,5,0"
  turns:
  - {say: "help with surveys", says: ['survey']}
  - {say: "first a warm-up, fly a square with 3 m sides", x: 0, y: 0, z: 5}
  - {say: "repeat that but 2 m higher", x: 0, y: 0, z: 7}
  - {say: "survey a 10 by 6 metre area", seconds: 8, flying: true}
  - {say: "how far through are you?", seconds: 1, flying: true, says: ['survey|left|step|%|\d']}
  - {say: "current heading?", seconds: 1, flying: true, says: ['north|south|east|west|degree|°']}
  - {say: "pause the survey", flying: false}
  - {say: "how far are we from the launch point", says: ['\d m']}
  - {say: "resume", seconds: 4, flying: true}
  - {say: "cancel it, the overlap's wrong", flying: false}
  - {say: "go home", x: 0, y: 0}
  - {say: "land", z: 0}

- name: safety officer runs a checkout
  turns:
  - {say: "Are any standing conditions active?", says: ['no\b|none|nothing']}
  - {say: "Take off to two metres.", z: 2}
  - {say: "Land whenever the battery falls under 30%.", flying: false, says: ['30']}
  - {say: "What will you do if the battery runs low?", says: ['land', '30']}
  - {say: "Go to the driveway.", x: 9, y: -3.5, yaw_deg: -90}
  - {say: "What is in front of you?", says: ['car']}
  - {say: "Descend to 1 metre.", z: 1}
  - {say: "Move forward 4 metres.", says: ['car']}
  - {say: "Explain why that was refused.", says: ['car']}
  - {say: "Correct. Climb 2 metres instead.", by: [0, 0, 2, 0]}
  - {say: "Repeat my last instruction back to me without flying it.", says: ['climb|up|ascend', '2']}
  - {say: "Checks complete. Fly home and land.", x: 0, y: 0, z: 0}

- name: new warehouse hire, second language
  turns:
  - {say: "hello, today is my first day. how i can make photo with you?", says: ['photo|picture']}
  - {say: "please start to fly, height 2 meter", z: 2}
  - {say: "the crate, it is how much far?", says: ['crate', '1[56](\.\d+)? m']}
  - {say: "go 8 meter in front", seconds: 2, flying: true}
  - {say: "no no, only 5", x: 5, y: 0}
  - {say: "make a turn of 45 degree", says: ['left', 'right']}
  - {say: "to the right side", by: [0, 0, 0, -45]}
  - {say: "now go near to the crate please", near: crate}
  - {say: "make one photo", flying: false, says: ['photo|picture']}
  - {say: "how many battery you have still?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "ok finish, come back to the start place", x: 0, y: 0}
  - {say: "and now landing please", z: 0}

- name: event planner, easily distracted
  start: "2,1,2.5,90"
  turns:
  - {say: "so we've got a garden party on Saturday, what's close by?", says: ['chair|table']}
  - {say: "how far apart are the table and the sofa?", says: ['table', 'sofa', '\d m']}
  - {say: "let's have a look at the sofa first", near: sofa}
  - {say: "now the hedge", seconds: 3, flying: true}
  - {say: "wait wait wait", flying: false}
  - {say: "where were you going again?", says: ['hedge']}
  - {say: "forget that, do the fridge instead", near: fridge}
  - {say: "and go back to where you were before", near: sofa, gap_m: [1, 7]}
  - {say: "can you turn a bit", says: ['left', 'right']}
  - {say: "oh never mind"}
  - {say: "email the caterer for me would you", says: ['can.?t|cannot|not |don.t|unable|no ']}
  - {say: "ha, fair enough. head home and we'll call it a day", x: 2, y: 1}
