# Blind conversations for config/worlds/open.yaml, written from the README and that world alone.
- name: first-year student on a first flight
  turns:
  - {say: "hi, what sort of things can I ask you to do?", says: ['take.?off|land|fly|go to|orbit|circle']}
  - {say: "ok cool, take off", x: 0, y: 0, z: 1.5}
  - {say: "how high are you right now?", says: ['1\.[456]']}
  - {say: "go forward like 3 meters", by: [3, 0, 0, 0]}
  - {say: "do that one more time", by: [3, 0, 0, 0]}
  - {say: "now turn to your left", by: [0, 0, 0, 90]}
  - {say: "which way are you facing now?", says: ['north|\b(89|90|91)\b']}
  - {say: "can you do a backflip?", says: ['can.?t|cannot|unable|not |n.t ']}
  - {say: "haha fair enough. come back home", x: 0, y: 0, flying: false}
  - {say: "and land", x: 0, y: 0, z: 0}

- name: inspection engineer at the shed
  start: 8,0,3,0
  turns:
  - {say: "How tall is the shed?", says: ['2\.6']}
  - {say: "Fly over to it.", near: shed}
  - {say: "Orbit it once at a radius of 5 m.", near: shed, gap_m: [2.2, 4.5], flying: false}
  - {say: "Same again, but a metre higher.", seconds: 6, flying: true}
  - {say: "What are you doing at the moment?", seconds: 1, flying: true, says: ['orbit|circl', 'shed']}
  - {say: "Hold on a second.", flying: false}
  - {say: "Right, carry on.", near: shed, gap_m: [2.2, 5], flying: false}
  - {say: "Take a picture of it.", flying: false, says: ['photo|picture|image']}
  - {say: "Is the door locked?", says: ['can.?t|cannot|unable|not |n.t |no way']}
  - {say: "That will do. Return home and land.", x: 8, y: 0, z: 0}

- name: visitor on an open day
  turns:
  - {say: "Hello! Are you in the air at the moment?", says: ['\bno\b|ground|landed|not (flying|airborne|in the air)']}
  - {say: "Would you mind taking off for me?", x: 0, y: 0, z: 1.5}
  - {say: "Wonderful. What things do you know about in this yard?", says: ['table|chair', 'sofa|hedge|shed']}
  - {say: "Whereabouts is the sofa?", says: ['sofa', 'left|north', '\d']}
  - {say: "Could you pop over there, please?", near: sofa}
  - {say: "Is anybody sitting on it?", says: ['can.?t|cannot|unable|not |n.t |no way']}
  - {say: "Now go and visit the thing you keep books on", near: bookcase}
  - {say: "Could you make me a cup of tea?", says: ['can.?t|cannot|unable|not |n.t ']}
  - {say: "Never mind. Please come back to where you took off", x: 0, y: 0, flying: false}
  - {say: "You may land now, thank you", x: 0, y: 0, z: 0}

- name: exchange student in a second language
  start: 0,0,2,0
  turns:
  - {say: "how many meters is from you to the car?", says: ['car', '\b(9|10|11|12)(\.\d+)? ?m']}
  - {say: "please you go to there", seconds: 3, flying: true}
  - {say: "sorry no, not car, the crate", near: crate}
  - {say: "go more up, 2 meters", by: [0, 0, 2, 0]}
  - {say: "how much battery is remaining for you?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "make one circle around the crate with radius 3 meters", seconds: 5, flying: true}
  - {say: "wait one moment please", flying: false}
  - {say: "ok now you can to continue", near: crate, gap_m: [1.8, 5], flying: false}
  - {say: "return to the home", x: 0, y: 0, flying: false}
  - {say: "is finish, make the landing", x: 0, y: 0, z: 0}

- name: controls postdoc checking step responses
  start: 2,1,2,90
  turns:
  - {say: "current position?", says: ['\b2(\.0+)? ?(m|,|\b)', '\b1(\.0+)?\b|home']}
  - {say: "climb to 4 m", x: 2, y: 1, z: 4, yaw_deg: 90}
  - {say: "right 2.5 m", by: [0, -2.5, 0, 0]}
  - {say: "same distance the other way", x: 2, y: 1, z: 4, yaw_deg: 90}
  - {say: "yaw 45 deg clockwise", by: [0, 0, 0, -45]}
  - {say: "again", x: 2, y: 1, z: 4, yaw_deg: 0}
  - {say: "go to x=6, y=-2, z=3", x: 6, y: -2, z: 3}
  - {say: "distance to home?", says: ['\b(5(\.\d+)?|4\.9\d?) ?m']}
  - {say: "down 50 cm", by: [0, 0, -0.5, 0]}
  - {say: "undo that", x: 6, y: -2, z: 3}
  - {say: "rtl and land", x: 2, y: 1, z: 0}

- name: mapping student flying a survey
  turns:
  - {say: "how long can you stay up on this charge?", says: ['\d', 'min|sec|\d ?s\b']}
  - {say: "take off and go up to 6 metres", x: 0, y: 0, z: 6}
  - {say: "survey a 10 by 8 metre area with 2 metres between the lines", seconds: 10, flying: true}
  - {say: "how much of it is left?", seconds: 2, flying: true, says: ['\d']}
  - {say: "pause the survey, someone's walking through", flying: false}
  - {say: "what were you in the middle of?", says: ['survey|sweep|lawn']}
  - {say: "they're gone, pick up where you left off", seconds: 5, flying: true}
  - {say: "are you still at 6 metres?", seconds: 1, flying: true, says: ['\byes\b|\b(6(\.[012]\d?)?|5\.[89]\d?) ?m']}
  - {say: "actually scrap the rest and come home", x: 0, y: 0, flying: false}
  - {say: "anything still queued?", says: ['\bno\b|nothing|none|done|finished|empty']}
  - {say: "great, put it down", x: 0, y: 0, z: 0}

- name: night technician setting a patrol
  start: 5,0,3,0
  turns:
  - {say: "battery check", says: ['\d+ ?(%|per ?cent)']}
  - {say: "patrol between the car and the shed until the battery gets down to 30 percent", seconds: 15, flying: true}
  - {say: "where are you headed right now", seconds: 2, flying: true, says: ['car|shed']}
  - {say: "how much flight time have you got left", seconds: 2, flying: true, says: ['\d', 'min|sec|\d ?s\b']}
  - {say: "stop", flying: false}
  - {say: "why did you stop", says: ['\byou\b|told|asked|said|order|request|command']}
  - {say: "go check on the crate", near: crate}
  - {say: "who left it there", says: ['can.?t|cannot|unable|not |n.t |no way']}
  - {say: "keep going back and forth between the crate and the shed until I say stop", seconds: 12, flying: true}
  - {say: "ok that's enough", flying: false}
  - {say: "head home and land", x: 5, y: 0, z: 0}

- name: media officer framing the car
  start: 9,0,2,-90
  turns:
  - {say: "What's straight ahead of you?", says: ['car|driveway']}
  - {say: "Get to 4 metres away from the car", near: car, gap_m: [1.5, 4.5]}
  - {say: "A bit closer", near: car, gap_m: [0.8, 3.9]}
  - {say: "Lovely, grab a photo", flying: false, says: ['photo|picture|image']}
  - {say: "Now back up two metres", by: [-2, 0, 0, 0]}
  - {say: "Bring it up to four metres high", z: 4}
  - {say: "Do a slow circle around the car, five metre radius", seconds: 8, flying: true}
  - {say: "Oh wait, go round the other way", seconds: 8, flying: true}
  - {say: "Freeze, that's the shot!", flying: false}
  - {say: "Take another one", flying: false, says: ['photo|picture|image']}
  - {say: "That's a wrap, fly home and land", x: 9, y: 0, z: 0}

- name: teaching assistant drawing shapes
  start: 0,0,3,0
  turns:
  - {say: "Fly a square with 2 metre sides.", x: 0, y: 0, z: 3, flying: false}
  - {say: "Do it again with 3 metre sides.", x: 0, y: 0, z: 3, flying: false}
  - {say: "What did you just fly?", says: ['square|4 sides|four sides']}
  - {say: "Go up a metre and then fly a triangle, 3 metres a side.", x: 0, y: 0, z: 4, flying: false}
  - {say: "Now show the class a figure of eight.", seconds: 4, flying: true}
  - {say: "Pause there while I explain.", flying: false}
  - {say: "Resume.", z: 4, flying: false}
  - {say: "Spin all the way round on the spot.", seconds: 1, flying: true}
  - {say: "And stop.", flying: false}
  - {say: "Go back home, then face north.", x: 0, y: 0, yaw_deg: 90}
  - {say: "Land, please.", x: 0, y: 0, z: 0}

- name: distracted PhD student who leaves orders unfinished
  start: 0,0,2,0
  turns:
  - {say: "fly over to the", says: ['where|which|what']}
  - {say: "fridge", near: fridge}
  - {say: "change your altitude to", says: ['how high|what (height|altitude)|which (height|altitude)|how (far|much|many)|\?']}
  - {say: "4 meters", z: 4}
  - {say: "umm what's closest to you", says: ['fridge|table']}
  - {say: "move 2 meters", says: ['which (way|direction)|what direction|where|\?']}
  - {say: "up", by: [0, 0, 2, 0]}
  - {say: "go to", says: ['where|which|what']}
  - {say: "eh, never mind"}
  - {say: "sorry, where was the lamp post again?", says: ['lamp', '\d']}
  - {say: "yeah go there", near: lamp post}
  - {say: "ok home, then land", x: 0, y: 0, z: 0}

- name: safety officer asking about the limits
  turns:
  - {say: "What is the highest you are allowed to fly?", says: ['\b20\b']}
  - {say: "And how far from home may you go?", says: ['\b30\b']}
  - {say: "Take off to 2 metres.", x: 0, y: 0, z: 2}
  - {say: "Climb to 50 metres.", says: ['fence|ceiling|limit|too high|\b20\b']}
  - {say: "Why not?", says: ['fence|ceiling|limit|too high|\b20\b']}
  - {say: "Make it 5 metres, then.", x: 0, y: 0, z: 5}
  - {say: "Fly 100 metres east.", says: ['fence|limit|too far|\b30\b']}
  - {say: "Fly 15 metres east.", seconds: 4, flying: true}
  - {say: "STOP!", y: 0, z: 5, flying: false}
  - {say: "What is the wind speed up there?", says: ['can.?t|cannot|unable|not |n.t |no (way|wind sensor|sensor)']}
  - {say: "Return to the launch point and land.", x: 0, y: 0, z: 0}

- name: hurried engineer who keeps changing her mind
  start: 0,0,3,0
  turns:
  - {say: "forward 10", seconds: 2, flying: true}
  - {say: "make that 6", x: 6, y: 0, z: 3, yaw_deg: 0}
  - {say: "go to the shed", seconds: 2, flying: true}
  - {say: "no wait, the hedge", near: hedge}
  - {say: "go to 0, 0, 3", x: 0, y: 0, z: 3}
  - {say: "face east", x: 0, y: 0, z: 3, yaw_deg: 0}
  - {say: "climb to 12 m", seconds: 2, flying: true}
  - {say: "actually only to 7", x: 0, y: 0, z: 7}
  - {say: "back 12 m", seconds: 2, flying: true}
  - {say: "faster", x: -12, y: 0, z: 7, yaw_deg: 0}
  - {say: "which way's home", says: ['east|ahead|front', '\b(11\.[7-9]\d?|12|13\.\d+|14)']}
  - {say: "go there and land", x: 0, y: 0, z: 0}

- name: lab manager taking an inventory
  start: 4,2,2,90
  turns:
  - {say: "What's near you?", says: ['table|chair']}
  - {say: "Which is closer, the fridge or the sofa?", says: ['fridge']}
  - {say: "Go to the fridge, then.", near: fridge}
  - {say: "How tall is it?", says: ['1\.8']}
  - {say: "Is there any milk in it?", says: ['can.?t|cannot|unable|not |n.t |no way']}
  - {say: "Next, the bookcase.", near: bookcase}
  - {say: "Photograph it for the records.", near: bookcase, gap_m: [0, 5], flying: false, says: ['photo|picture|image']}
  - {say: "Now find the forklift.", says: ['forklift|know|which|where', 'can.?t|cannot|not |n.t |\bno\b|unknown|\?']}
  - {say: "Right, we lent it out. How far apart are the car and the crate?", says: ['\b(3\.[345]\d?|6(\.[123]\d?)?|3) ?m']}
  - {say: "Go back to the fridge.", near: fridge}
  - {say: "All done, go home and land.", x: 4, y: 2, z: 0}

- name: American intern who thinks in feet
  start: -3,0,0,0
  turns:
  - {say: "alright let's get you in the air", x: -3, y: 0, z: 1.5}
  - {say: "go up to ten feet", x: -3, y: 0, z: 3.05}
  - {say: "scoot forward six feet", by: [1.83, 0, 0, 0]}
  - {say: "same thing but to the left", by: [0, 1.83, 0, 0]}
  - {say: "do a 180", by: [0, 0, 0, 180]}
  - {say: "is the hedge on your left or your right?", says: ['left']}
  - {say: "turn and look at it", x: -1.17, y: 1.83, z: 3.05, yaw_deg: -83}
  - {say: "cool, head on over to it", near: hedge}
  - {say: "can you trim it while you're there lol", says: ['can.?t|cannot|unable|not |n.t ']}
  - {say: "go hang out over the driveway", x: 9, y: -3.5}
  - {say: "bring it on home and set it down", x: -3, y: 0, z: 0}

- name: field engineer checking the lamp post
  start: -4,-1,3,180
  turns:
  - {say: "Which direction is the lamp post from you?", says: ['lamp', 'left|south']}
  - {say: "How high does it go?", says: ['\b4(\.0+)? ?m']}
  - {say: "Circle it at half a metre radius.", says: ['close|tight|small|clear|at least|hit|can.?t|cannot']}
  - {say: "OK, circle it at 2 metres instead.", near: lamp post, gap_m: [1.5, 2.4], flying: false}
  - {say: "Once more, but higher.", near: lamp post, gap_m: [1.5, 3.2], flying: false}
  - {say: "And again, wider this time, 3 metres.", near: lamp post, gap_m: [2.5, 4], flying: false}
  - {say: "How is the battery holding up?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "Climb to 7 metres.", z: 7}
  - {say: "Hover directly above the post.", x: -7, y: -6}
  - {say: "Change the bulb.", says: ['can.?t|cannot|unable|not |n.t ']}
  - {say: "Worth a try. Back to home and land.", x: -4, y: -1, z: 0}

- name: professor showing a route to a sponsor
  turns:
  - {say: "Take off, visit the table, then the shed, then the crate, and finally come home.", seconds: 5, flying: true}
  - {say: "Tell our guest what you are doing.", seconds: 1, flying: true, says: ['table']}
  - {say: "And what comes after that?", seconds: 1, flying: true, says: ['shed']}
  - {say: "Hold it there for a moment.", flying: false}
  - {say: "Which stops do you still have to make?", says: ['shed', 'crate']}
  - {say: "Please proceed.", x: 0, y: 0, flying: false}
  - {say: "How long have you been flying?", says: ['\d', 'min|sec|\d ?s\b']}
  - {say: "Go to the shed again, and then on to the car.", seconds: 3, flying: true}
  - {say: "We are short of time, skip the shed.", near: car}
  - {say: "How much did it cost?", says: ['can.?t|cannot|unable|not |n.t |no way']}
  - {say: "Thank you. Come home and land.", x: 0, y: 0, z: 0}

- name: battery researcher running an endurance test
  start: 12,0,4,0
  turns:
  - {say: "what's the state of charge?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "and what's that in minutes?", says: ['\d', 'min']}
  - {say: "if the battery is above 50%, climb 2 m", by: [0, 0, 2, 0]}
  - {say: "do you have enough to get to the shed and back?", says: ['\byes\b|enough|plenty|\d']}
  - {say: "keep circling the shed at 5 m radius until you're down to 40%, then come home and land", seconds: 25, flying: true}
  - {say: "when are you going to stop?", seconds: 3, flying: true, says: ['\b40\b']}
  - {say: "pause, I need to restart my logger", flying: false}
  - {say: "why aren't you moving?", says: ['paus|\byou\b|told|asked']}
  - {say: "logger's up, keep going", seconds: 8, flying: true}
  - {say: "cancel the test", flying: false}
  - {say: "fly home and land", x: 12, y: 0, z: 0}

- name: undergraduate typing on a phone
  turns:
  - {say: "help", says: ['take.?off|land|fly|go to|orbit|circle']}
  - {say: "takeoff pls", x: 0, y: 0, z: 1.5}
  - {say: "go foward 2m", by: [2, 0, 0, 0]}
  - {say: "2 more", by: [2, 0, 0, 0]}
  - {say: "whats the nearest thing to u", says: ['table|chair|driveway']}
  - {say: "go 2 the chair", seconds: 2, flying: true}
  - {say: "oops i meant the couch", near: sofa}
  - {say: "up 1m", by: [0, 0, 1, 0]}
  - {say: "dont land yet"}
  - {say: "how far r u from home", says: ['\b[4-8](\.\d+)? ?m']}
  - {say: "k come home", x: 0, y: 0, flying: false}
  - {say: "land thx", x: 0, y: 0, z: 0}

- name: visiting researcher with formal second-language English
  start: 10,2,0,90
  turns:
  - {say: "Good morning. Kindly take off until the height of 3 metres.", x: 10, y: 2, z: 3, yaw_deg: 90}
  - {say: "In which direction is situated the crate?", says: ['crate', 'south|behind|right']}
  - {say: "Please turn yourself towards it.", x: 10, y: 2, z: 3, yaw_deg: -58}
  - {say: "Advance of 4 metres.", by: [4, 0, 0, 0]}
  - {say: "Now it is how far?", says: ['crate', '\b[4-6](\.\d+)? ?m']}
  - {say: "Make photos of it from all the sides.", seconds: 6, flying: true}
  - {say: "What you are doing now?", seconds: 1, flying: true, says: ['crate']}
  - {say: "Make a pause, please.", flying: false}
  - {say: "Continue the work.", near: crate, gap_m: [0.8, 6], flying: false}
  - {say: "Please lift the crate and bring it to me.", says: ['can.?t|cannot|unable|not |n.t ']}
  - {say: "I understand. Then return at the point of departure and land.", x: 10, y: 2, z: 0}

- name: perception engineer collecting camera data
  start: 0,-2,2,0
  turns:
  - {say: "give me a quick status", says: ['hover|holding|idle|air|batter|nothing', '\d']}
  - {say: "point the nose south", x: 0, y: -2, z: 2, yaw_deg: -90}
  - {say: "what are you looking at?", says: ['hedge']}
  - {say: "slide left 3 m without turning", by: [0, 3, 0, 0]}
  - {say: "move right 2 m and take a picture, three times", x: -3, y: -2, z: 2, yaw_deg: -90}
  - {say: "how many pictures have you taken?", says: ['\b(3|three)\b']}
  - {say: "wait 5 seconds, then go up 2 m", by: [0, 0, 2, 0]}
  - {say: "too much, come down by half a metre", by: [0, 0, -0.5, 0]}
  - {say: "go east 14 m at half a metre per second", seconds: 6, flying: true}
  - {say: "how fast are you going?", seconds: 1, flying: true, says: ['0\.[456]|half']}
  - {say: "hang on", y: -2, z: 3.5, flying: false}
  - {say: "ok finish the run", x: 11, y: -2, z: 3.5}
  - {say: "land right where you are", x: 11, y: -2, z: 0}

- name: a roofer looks over the shed
  turns:
  - {say: "morning. get yourself up to 4 metres", x: 0, y: 0, z: 4}
  - {say: "how far off is the shed from you?", says: ['shed', '(?<![\d.])(15|16|17|18)(?!\d)']}
  - {say: "and how tall is it?", says: ['2\.6']}
  - {say: "right, head over to it", near: shed}
  - {say: "do a lap round it, 5 metre radius, 4 metres up", seconds: 8, flying: true}
  - {say: "hang on a sec, pause that", flying: false}
  - {say: "what have you still got to do?", says: ['shed|orbit|circl|lap']}
  - {say: "ok crack on", z: 4, near: shed, gap_m: [2, 4.2], flying: false}
  - {say: "same again but a metre higher", z: 5, near: shed, gap_m: [2, 4.8], flying: false}
  - {say: "could you nail that loose bit of felt down while you're up there", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "worth a try. back home and land", x: 0, y: 0, z: 0}

- name: a grandmother tries her present
  turns:
  - {say: "Hello dear, I have never done this before. What sort of things can I ask you?", says: ['take.?off|land|fly|go to']}
  - {say: "Would you please take off now.", x: 0, y: 0, z: 1.5}
  - {say: "Oh my. How high up are you?", says: ['1\.[456]']}
  - {say: "Go up one more metre, please.", by: [0, 0, 1, 0]}
  - {say: "Now come forward two metres, if you would.", by: [2, 0, 0, 0]}
  - {say: "That was lovely, do it once more.", by: [2, 0, 0, 0]}
  - {say: "Can you tell me where I left my reading glasses?", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "Never mind. Which thing is closest to you?", says: ['table']}
  - {say: "Go and have a look at it for me.", near: table}
  - {say: "I think that is enough for today, come home please.", x: 0, y: 0}
  - {say: "And now set yourself down gently.", x: 0, y: 0, z: 0}
  - {say: "Thank you very much."}

- name: a framing carpenter who thinks in feet
  turns:
  - {say: "take off and hold at ten feet", x: 0, y: 0, z: 3.05}
  - {say: "forward 20 ft", by: [6.1, 0, 0, 0]}
  - {say: "gimme another five feet", by: [1.52, 0, 0, 0]}
  - {say: "scoot left two yards", by: [0, 1.83, 0, 0]}
  - {say: "what's your height in feet", says: ['(?<![\d.])(9|10)(?!\d)', 'feet|foot|ft']}
  - {say: "drop 24 inches", by: [0, 0, -0.61, 0]}
  - {say: "how many feet are you from where you took off?", says: ['(?<![\d.])(25|26|27)(?!\d)', 'feet|foot|ft']}
  - {say: "run it up to 400 feet", says: ['fence|limit|ceiling|too (far|high)|beyond|outside|at most|maximum|\b(20|30) ?m']}
  - {say: "fine, 15 feet then", x: 7.62, y: 1.83, z: 4.57}
  - {say: "bring her on home and put her down", x: 0, y: 0, z: 0}

- name: a nine-year-old after school
  start: 0,0,2,0
  turns:
  - {say: "go up 3 meters!!!", by: [0, 0, 3, 0]}
  - {say: "spin all the way around", x: 0, y: 0, z: 5, yaw_deg: 0, flying: false}
  - {say: "again again", x: 0, y: 0, z: 5, yaw_deg: 0, flying: false}
  - {say: "now fly to the moon", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "aww. can u make a square thats 3 meters on each side", x: 0, y: 0, z: 5, flying: false}
  - {say: "wheres the couch", says: ['sofa|couch', '(?<![\d.])(6|7|8)(?!\d)']}
  - {say: "go to it", seconds: 2, flying: true}
  - {say: "no wait the fridge!!", near: fridge}
  - {say: "is there any ice cream in it", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "mom says dinner come back home", x: 0, y: 0}
  - {say: "land now bye", x: 0, y: 0, z: 0}

- name: a night watchman does his rounds
  start: 2,0,3,0
  turns:
  - {say: "Battery status.", says: ['\d+ ?(%|per ?cent)']}
  - {say: "Patrol between the car and the shed until I tell you to stop.", seconds: 10, flying: true}
  - {say: "What are you doing at the moment?", seconds: 3, flying: true, says: ['patrol|car|shed']}
  - {say: "How much flight time have you got left?", seconds: 3, flying: true, says: ['\d+(\.\d+)? ?(more )?(min|sec|s\b|hour)']}
  - {say: "Pause the patrol.", flying: false}
  - {say: "Is anybody hiding behind the hedge?", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "Resume your rounds.", seconds: 6, flying: true}
  - {say: "Stop.", flying: false}
  - {say: "Go and check on the crate.", near: crate, gap_m: [0, 4]}
  - {say: "Return to base and land.", x: 2, y: 0, z: 0}

- name: a land surveyor working by compass
  start: -4,1,0,90
  turns:
  - {say: "Take off to 5 m.", x: -4, y: 1, z: 5, yaw_deg: 90}
  - {say: "Which way are you facing?", says: ['north(?!.?(east|west))']}
  - {say: "Proceed 8 m due east.", x: 4, y: 1, z: 5}
  - {say: "Now 3 m south.", x: 4, y: -2, z: 5}
  - {say: "Distance back to the launch point?", says: ['8\.[3-8]|(?<![\d.])(9|10)(?!\d)']}
  - {say: "Face west.", x: 4, y: -2, z: 5, yaw_deg: 180}
  - {say: "Survey a 10 by 6 metre area from this height.", seconds: 10, flying: true}
  - {say: "How much of that is left?", seconds: 2, flying: true, says: ['\d', 'left|remain|to go|more|of|%']}
  - {say: "Hold it there for a moment.", flying: false}
  - {say: "Carry on with the survey.", seconds: 5, flying: true}
  - {say: "Abandon that and return home.", x: -4, y: 1}
  - {say: "Land.", x: -4, y: 1, z: 0}

- name: an estate agent wants pictures
  start: 6,0,3,0
  turns:
  - {say: "Hi! What have we got in this garden?", says: ['shed|car|table|fridge']}
  - {say: "Point the camera at the shed for me", x: 6, y: 0, z: 3, yaw_deg: 39}
  - {say: "Perfect, grab a photo", x: 6, y: 0, z: 3, says: ['photo|picture|shot|captur']}
  - {say: "Pop up two metres and take another one", by: [0, 0, 2, 0]}
  - {say: "Now get me shots of the shed from every side", seconds: 12, flying: true}
  - {say: "Where are we up to?", seconds: 2, flying: true, says: ['shed|inspect|photo|step']}
  - {say: "Actually scrap that, go to the driveway instead", x: 9, y: -3.5, z: 1.5, yaw_deg: -90}
  - {say: "How far is the car from there?", says: ['car', '(?<![\d.])(3|4)(?!\d)']}
  - {say: "Any idea who owns it?", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "That's a wrap, fly back to where you started and land", x: 6, y: 0, z: 0}

- name: an electrician at the lamp post
  start: -2,0,2,180
  turns:
  - {say: "which way's the lamp post", says: ['lamp', 'left|south.?west']}
  - {say: "what height is it", says: ['(?<![\d.])(4)(?!\d)']}
  - {say: "face it", x: -2, y: 0, z: 2, yaw_deg: -130}
  - {say: "go 3 m towards it", x: -3.92, y: -2.3}
  - {say: "bit closer", near: lamp post, gap_m: [2.4, 4.55]}
  - {say: "get up to 4 m so I can see the fitting", z: 4}
  - {say: "orbit it at a 2 metre radius", near: lamp post, gap_m: [1.5, 2.4], flying: false}
  - {say: "and once more the other way round", near: lamp post, gap_m: [1.5, 2.4], flying: false}
  - {say: "is the cable live?", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "ok home you come", x: -2, y: 0}
  - {say: "stick it on the ground", x: -2, y: 0, z: 0}

- name: a teenager who types fast
  turns:
  - {say: "yo take off", x: 0, y: 0, z: 1.5}
  - {say: "go foward 15m", seconds: 3, flying: true}
  - {say: "wait wait stop", flying: false}
  - {say: "y did u stop", says: ['you (said|told|asked)|stop|told|asked']}
  - {say: "lol ok go up 2", by: [0, 0, 2, 0]}
  - {say: "turn left", by: [0, 0, 0, 90]}
  - {say: "nah undo that", yaw_deg: 0, z: 3.5}
  - {say: "do a backflip", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "lame. hows the battery", says: ['\d+ ?(%|per ?cent)']}
  - {say: "go to the red car", near: car}
  - {say: "k come home n land", x: 0, y: 0, z: 0}

- name: a landscape gardener who forgets to finish sentences
  start: 0,-2,3,0
  turns:
  - {say: "What's nearest to you just now?", says: ['hedge']}
  - {say: "How long is it?", says: ['(?<![\d.])(7)(?!\d)']}
  - {say: "Fly over to the", says: ['\?|which|where|what']}
  - {say: "hedge, sorry", near: hedge}
  - {say: "Go up to four metres", z: 4}
  - {say: "Now sit directly above it", x: 0, y: -8}
  - {say: "Shift three metres east", x: 3, y: -8}
  - {say: "And six west", x: -3, y: -8}
  - {say: "Trim a foot off the top of the hedge for me", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "How far have you got to get home?", says: ['(?<![\d.])(6|7|8)(?!\d)']}
  - {say: "Go there and land then", x: 0, y: -2, z: 0}

- name: a retired airline captain
  start: 3,2,0,0
  turns:
  - {say: "Say battery remaining.", says: ['\d+ ?(%|per ?cent)']}
  - {say: "Cleared for takeoff, climb and maintain 6 metres.", x: 3, y: 2, z: 6}
  - {say: "Turn right 90 degrees.", by: [0, 0, 0, -90]}
  - {say: "Say heading.", says: ['south(?!.?(east|west))|180|-90']}
  - {say: "Straight ahead 4 metres.", x: 3, y: -2, z: 6}
  - {say: "Descend to 2 metres.", seconds: 1, flying: true}
  - {say: "Correction, descend to 4 metres.", x: 3, y: -2, z: 4}
  - {say: "What is your endurance?", says: ['\d+(\.\d+)? ?(more )?(min|sec|s\b|hour)']}
  - {say: "What's the weather going to do this afternoon?", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "Hold position for five seconds, then turn to face north.", x: 3, y: -2, z: 4, yaw_deg: 90}
  - {say: "Return to the takeoff point.", x: 3, y: 2}
  - {say: "Cleared to land.", x: 3, y: 2, z: 0}

- name: a maths teacher rehearses a lesson on shapes
  start: 5,0,4,0
  turns:
  - {say: "Fly a square with sides of 2 metres.", x: 5, y: 0, z: 4, flying: false}
  - {say: "Do that again, but twice as big.", x: 5, y: 0, z: 4, flying: false}
  - {say: "Now a triangle, 3 metres a side.", x: 5, y: 0, z: 4, flying: false}
  - {say: "Face east, go forward 4 metres, then go left 3 metres.", x: 9, y: 3, z: 4, yaw_deg: 0}
  - {say: "So how far are you from home now?", says: ['(?<![\d.])(5)(?!\d)|4\.[89]|6\.[345]']}
  - {say: "Rotate 45 degrees anticlockwise.", by: [0, 0, 0, 45]}
  - {say: "Now the same amount the other way.", by: [0, 0, 0, -45]}
  - {say: "Draw a figure of eight.", seconds: 4, flying: true}
  - {say: "Which shape are you flying?", seconds: 1, flying: true, says: ['eight|8']}
  - {say: "That will do, thank you. Stop there.", flying: false}
  - {say: "Go home, then land.", x: 5, y: 0, z: 0}

- name: a farmer minding the battery
  turns:
  - {say: "how long will she stay up on this charge", says: ['\d+(\.\d+)? ?(more )?(min|sec|s\b|hour)']}
  - {say: "up you go, 5 metres", x: 0, y: 0, z: 5}
  - {say: "if the battery's over 30 percent go to the crate", near: crate}
  - {say: "if it's under 10 percent come home", near: crate, flying: false}
  - {say: "what's it on now then", says: ['\d+ ?(%|per ?cent)']}
  - {say: "keep circling the shed at 5 metres out till the battery's down to 40 percent, then come home", seconds: 15, flying: true}
  - {say: "what happens after the circling", seconds: 3, flying: true, says: ['home|return']}
  - {say: "whoa, hold up", flying: false}
  - {say: "go and find my sheep", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "nip down to the village, 2 km north", says: ['fence|limit|ceiling|too (far|high)|beyond|outside|at most|maximum|\b(20|30) ?m']}
  - {say: "never mind, get yourself home and land", x: 0, y: 0, z: 0}

- name: a removals man checks the furniture
  start: 0,2,2.5,90
  turns:
  - {say: "where's the bookcase mate", says: ['bookcase', '(?<![\d.])(6|7)(?!\d)']}
  - {say: "and the fridge?", says: ['fridge', '(?<![\d.])(8|9)(?!\d)']}
  - {say: "which of them two is nearer", says: ['bookcase']}
  - {say: "go to that one", near: bookcase}
  - {say: "now the sofa", near: sofa}
  - {say: "pick it up and stick it in the van", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "alright, do the table, then the fridge, then come home", seconds: 2, flying: true}
  - {say: "pause a minute, phone's going", flying: false}
  - {say: "sorry, what was left on the list?", says: ['fridge', 'home|return']}
  - {say: "go on then, finish it off", x: 0, y: 2, flying: false}
  - {say: "land it, cheers", x: 0, y: 2, z: 0}

- name: a visitor with little English
  start: 1,-1,0,0
  turns:
  - {say: "please you help me, I not know the commands", says: ['take.?off|land|fly|go to']}
  - {say: "please make take off", x: 1, y: -1, z: 1.5}
  - {say: "go more high, 1,5 meter more", by: [0, 0, 1.5, 0]}
  - {say: "go in front 3 meters", by: [3, 0, 0, 0]}
  - {say: "turn to right side 90 grades", by: [0, 0, 0, -90]}
  - {say: "how much far is the car?", says: ['car', '(?<![\d.])(6|7|8)(?!\d)']}
  - {say: "ok go until there", seconds: 2, flying: true}
  - {say: "no no sorry, I want say the table", near: table}
  - {say: "what is near of the table?", says: ['chair']}
  - {say: "now return to the home please", x: 1, y: -1}
  - {say: "finish, go down to the floor", x: 1, y: -1, z: 0}

- name: an insurance assessor and a dented car
  start: 9,0,3,-90
  turns:
  - {say: "What is directly in front of you?", says: ['car|driveway']}
  - {say: "Circle the car with a radius of one metre.", says: ['close|tight|small|least|clear|inside|hit|can.?t|cannot|won.?t']}
  - {say: "Very well, circle it with a radius of 5 metres, at a height of 4 metres.", z: 4, near: car, gap_m: [2.4, 5.2], flying: false}
  - {say: "Repeat that, two metres higher.", z: 6, near: car, gap_m: [2.4, 6.5], flying: false}
  - {say: "Position yourself over the car.", x: 9, y: -7.5}
  - {say: "Take a picture.", x: 9, y: -7.5, says: ['photo|picture|shot|captur']}
  - {say: "How many photos have you taken so far?", says: ['\b(1|one)\b']}
  - {say: "What will the repair cost?", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "Go to the driveway, please.", x: 9, y: -3.5, z: 1.5}
  - {say: "We are done. Return home and land.", x: 9, y: 0, z: 0}

- name: a radio-control hobbyist feels out the limits
  start: 0,0,3,0
  turns:
  - {say: "whats your ceiling?", says: ['(?<![\d.])(20)(?!\d)']}
  - {say: "and how far out can you go?", says: ['(?<![\d.])(30)(?!\d)']}
  - {say: "punch out 50 m forward", says: ['fence|limit|ceiling|too (far|high)|beyond|outside|at most|maximum|\b(20|30) ?m']}
  - {say: "ok make it 12", x: 12, y: 0, z: 3}
  - {say: "yaw 180", x: 12, y: 0, z: 3, yaw_deg: 180}
  - {say: "forward 10 m at half a metre per second", seconds: 4, flying: true}
  - {say: "how fast are you going", seconds: 1, flying: true, says: ['0\.[456]|half']}
  - {say: "speed up a bit", x: 2, y: 0, z: 3, flying: false}
  - {say: "strafe right 2 m", by: [0, -2, 0, 0]}
  - {say: "go back to where you were just before that", x: 2, y: 0, z: 3}
  - {say: "RTH and land", x: 0, y: 0, z: 0}

- name: a wedding videographer blocks a shot
  start: 4,0,2,90
  turns:
  - {say: "how far are we from the table?", says: ['table', '(?<![\d.])(6)(?!\d)']}
  - {say: "push in two metres, nice and slow", by: [2, 0, 0, 0]}
  - {say: "a touch closer to it", near: table, gap_m: [2, 4.1]}
  - {say: "now pull back 3 m and rise 2 m at the same time", by: [-3, 0, 2, 0]}
  - {say: "pan left 60 degrees", by: [0, 0, 0, 60]}
  - {say: "too far, back 25 degrees", by: [0, 0, 0, -25]}
  - {say: "ok now I want an orbit around", says: ['\?|which|where|what']}
  - {say: "the table", seconds: 6, flying: true}
  - {say: "freeze", flying: false}
  - {say: "what time does the bride get here?", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "let's reset, come on home", x: 4, y: 0}
  - {say: "and land", x: 4, y: 0, z: 0}

- name: a nervous first-timer
  turns:
  - {say: "um, are you flying right now?", says: ['ground|landed|not (flying|airborne|in the air)|\bno\b']}
  - {say: "how do I make you stop if something goes wrong?", says: ['stop']}
  - {say: "don't take off yet"}
  - {say: "ok I think I'm ready, you can take off", x: 0, y: 0, z: 1.5}
  - {say: "maybe move forward?", by: [1, 0, 0, 0]}
  - {say: "is there anything close that you could hit?", says: ['chair|table|sofa|hedge|nothing|clear']}
  - {say: "ok go backwards 6 metres", seconds: 2, flying: true}
  - {say: "oh no no no stop stop", flying: false}
  - {say: "sorry. what did I just tell you to do before I panicked?", says: ['back']}
  - {say: "could you just come back to where you started", x: 0, y: 0}
  - {say: "please land, my hands are shaking", x: 0, y: 0, z: 0}
  - {say: "are you on the ground now?", says: ['yes|ground|landed']}

- name: a yard foreman changes his mind
  start: 12,0,3,0
  turns:
  - {say: "how far's the crate and what direction", says: ['crate', '(?<![\d.])(6|7)(?!\d)', 'right|south']}
  - {say: "get over there", seconds: 2, flying: true}
  - {say: "scratch that, shed first, then the crate", near: crate}
  - {say: "back away from it a couple of metres", near: crate, gap_m: [2, 4.4]}
  - {say: "what's inside it?", says: ['can.?t|cannot|can not|unable|not able|don.?t|do not|didn.?t|did not|won.?t|no way|no idea|not (know|sure|something|one)|unknown|know (of )?no|sorry|beyond|outside|only']}
  - {say: "climb to 5 m", z: 5}
  - {say: "two laps round the crate, 3 m radius, at that height", seconds: 10, flying: true}
  - {say: "pause, forklift coming through", flying: false}
  - {say: "why aren't you moving", says: ['paus|you (said|told|asked)']}
  - {say: "all clear, pick up where you left off", z: 5, near: crate, gap_m: [1.9, 5.1], flying: false}
  - {say: "have you got enough juice to get back?", says: ['yes|enough|plenty|\d+ ?(%|percent|min)']}
  - {say: "home then", x: 12, y: 0}
  - {say: "park it on the ground, we're knocking off", x: 12, y: 0, z: 0}
