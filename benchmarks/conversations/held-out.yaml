# Blind conversations for config/worlds/open.yaml, written from the README and that world alone.
# A distance to an object is accepted to its centre or to its surface.

- name: first-year student, first flight
  turns:
  - {say: "hi, never used this before. what kind of stuff can I tell you?", says: ['take.?off|land|orbit|circle|go to']}
  - {say: "ok cool, take off please", x: 0, y: 0, z: 1.5}
  - {say: "how high up are you right now?", says: ['(?<![\d.])1\.[456]']}
  - {say: "go forward like 2 meters", x: 2, y: 0, z: 1.5}
  - {say: "do that again", x: 4, y: 0, z: 1.5}
  - {say: "now turn left", x: 4, y: 0, yaw_deg: 90}
  - {say: "whats in front of you?", says: ['table']}
  - {say: "fly over to it", near: table}
  - {say: "nice. come back home", x: 0, y: 0, flying: false}
  - {say: "and land", x: 0, y: 0, z: 0}

- name: controls engineer checking step responses
  start: 0,0,2,0
  turns:
  - {say: "altitude 4 m", x: 0, y: 0, z: 4}
  - {say: "forward 3", x: 3, y: 0, z: 4}
  - {say: "same distance to the left", x: 3, y: 3, z: 4, yaw_deg: 0}
  - {say: "undo that", x: 3, y: 0, z: 4}
  - {say: "yaw 45 deg clockwise", x: 3, y: 0, yaw_deg: -45}
  - {say: "another 45", x: 3, y: 0, yaw_deg: -90}
  - {say: "current heading?", says: ['south|(?<![\d.])(89|90|91|179|180|181|269|270|271)\b']}
  - {say: "down 150 cm", x: 3, y: 0, z: 2.5}
  - {say: "range to home?", says: ['(?<![\d.])(2\.9|3(\.\d+)?|4(\.0)?) ?m']}
  - {say: "return home and land", x: 0, y: 0, z: 0}

- name: postdoc who keeps changing her mind
  start: 2,0,2,0
  turns:
  - {say: "how far away is the shed from you?", says: ['shed', '(?<![\d.])(13|14|15|16)(\.\d+)? ?m']}
  - {say: "alright, head over there", seconds: 3, flying: true}
  - {say: "sorry, I meant the crate", near: crate}
  - {say: "get a picture of it", flying: false, says: ['photo|picture|image|captur']}
  - {say: "go up to 5 metres", z: 5}
  - {say: "now fly to the fridge", seconds: 3, flying: true}
  - {say: "actually never mind, just stay where you are", flying: false}
  - {say: "where's home from here?", says: ['west|behind|left|ahead|right', '\d']}
  - {say: "ok go there", x: 2, y: 0, flying: false}
  - {say: "put it on the ground", x: 2, y: 0, z: 0}

- name: photogrammetry student and the shed
  start: 10,0,3,0
  turns:
  - {say: "orbit the shed at a radius of 5 m, 4 m above the ground", seconds: 14, flying: true}
  - {say: "what are you up to at the moment?", seconds: 2, flying: true, says: ['orbit|circl', 'shed']}
  - {say: "pause for a sec, someone's walking through", flying: false}
  - {say: "what do you still have left to do?", says: ['orbit|circl|shed|lap']}
  - {say: "ok they're gone, keep going", near: shed, gap_m: [2.2, 4.1], z: 4, flying: false}
  - {say: "same orbit again but 2 m higher", z: 6, flying: false}
  - {say: "how's the battery holding up?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "photograph the shed from all four sides", flying: false, says: ['shed']}
  - {say: "how many photos have you taken?", says: ['\b(4|four)\b']}
  - {say: "that's all I need, come home and land", x: 10, y: 0, z: 0}

- name: visiting professor on a lab tour
  turns:
  - {say: "Good afternoon. Could you tell me what objects you know about in this yard?", says: ['shed', 'car', 'table']}
  - {say: "Would you be so kind as to take off?", x: 0, y: 0, z: 1.5}
  - {say: "Which of them is closest to you?", says: ['chair|sofa']}
  - {say: "And in which direction is the lamp post?", says: ['south.?west|behind|right']}
  - {say: "Please turn and face it.", x: 0, y: 0, yaw_deg: -139}
  - {say: "Splendid. Now go and have a closer look at it.", near: lamp post}
  - {say: "Do you know whether it will rain this afternoon?", says: ['n.t\b|\bnot\b|cannot|\bno\b|unable|only']}
  - {say: "Could you fetch me a cup of coffee?", says: ['n.t\b|\bnot\b|cannot|\bno\b|unable|only']}
  - {say: "A pity. Return to where you took off, then.", x: 0, y: 0, flying: false}
  - {say: "Thank you, you may land now.", x: 0, y: 0, z: 0}

- name: exchange student, second language
  start: -2,1,0,0
  turns:
  - {say: "please make take off until 3 meters", x: -2, y: 1, z: 3}
  - {say: "go in front 4 meters", x: 2, y: 1, z: 3}
  - {say: "little more", y: 1, z: 3, flying: false}
  - {say: "where is the car? it is far?", says: ['car', '\d']}
  - {say: "ok you go to there", near: car}
  - {say: "how many battery you have still?", says: ['\d+ ?(%|per ?cent|min)']}
  - {say: "go more high, 2 meters more", by: [0, 0, 2, 0]}
  - {say: "make one circle around the car with radius 5 meters", seconds: 8, flying: true}
  - {say: "wait wait", flying: false}
  - {say: "is ok, you can continue", seconds: 3, flying: true}
  - {say: "enough, come back to the home", x: -2, y: 1, flying: false}
  - {say: "now landing please", x: -2, y: 1, z: 0}

- name: safety officer checking the limits
  start: 0,0,2,0
  turns:
  - {say: "What is the highest you're allowed to fly?", says: ['\b20\b']}
  - {say: "Climb to 45 metres.", says: ['fence|limit|ceiling|too high|\b20\b']}
  - {say: "Why wouldn't you do that?", says: ['fence|limit|ceiling|too high|\b20\b']}
  - {say: "Fine, make it 6 metres.", x: 0, y: 0, z: 6}
  - {say: "Fly 80 metres west.", says: ['fence|limit|too far|\b30\b']}
  - {say: "Fly 15 metres east.", seconds: 4, flying: true}
  - {say: "STOP", flying: false}
  - {say: "Why did you stop?", says: ['\byou\b|told|asked|said|order|operator|request']}
  - {say: "Are there any people underneath you?", says: ['n.t\b|\bnot\b|cannot|unable|only|no (way|sensor|camera)']}
  - {say: "Do not land yet.", z: 6, flying: false}
  - {say: "Return to the launch point, then land.", x: 0, y: 0, z: 0}

- name: mapping engineer running a survey
  start: 0,0,0,0
  turns:
  - {say: "how many minutes of flight have you got in you?", says: ['\d', 'min']}
  - {say: "take off to 5 m", x: 0, y: 0, z: 5}
  - {say: "survey a 10 by 6 metre area with 2 m between the lanes", seconds: 12, flying: true}
  - {say: "how much longer is this going to take?", seconds: 2, flying: true, says: ['\d+ ?(s\b|sec|min)']}
  - {say: "hold on, I need to restart the recorder", flying: false}
  - {say: "are you still at 5 m?", says: ['yes|(?<![\d.])(5|4\.9)']}
  - {say: "pick up where you left off", seconds: 5, flying: true}
  - {say: "when you're done with that, come home", x: 0, y: 0, flying: false}
  - {say: "anything left on the list?", says: ['nothing|\bno\b|none|done|finished|hover']}
  - {say: "great, land", x: 0, y: 0, z: 0}

- name: night technician setting up a patrol
  start: 5,0,3,0
  turns:
  - {say: "battery level?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "patrol between the car and the fridge until the battery is down to 30 percent, then come home and land", seconds: 15, flying: true}
  - {say: "status?", seconds: 2, flying: true, says: ['patrol|car|fridge']}
  - {say: "what happens once the patrol is over?", seconds: 2, flying: true, says: ['home|land']}
  - {say: "pause the patrol", flying: false}
  - {say: "go up a metre", by: [0, 0, 1, 0]}
  - {say: "resume patrolling", seconds: 6, flying: true}
  - {say: "cancel all that and go check the hedge", near: hedge}
  - {say: "how long is that hedge?", says: ['(?<![\d.])7(\.0+)?(?!\.?\d)']}
  - {say: "back to base and set down", x: 5, y: 0, z: 0}

- name: outreach volunteer rehearsing shapes
  start: 0,0,5,0
  turns:
  - {say: "fly a square, 3 metres a side", x: 0, y: 0, z: 5, flying: false}
  - {say: "lovely! once more but bigger", seconds: 4, flying: true}
  - {say: "which shape is this one?", seconds: 1, flying: true, says: ['square|4.sid|four.sid']}
  - {say: "ok finish it off", x: 0, y: 0, z: 5, flying: false}
  - {say: "now a triangle with 4 m sides", x: 0, y: 0, z: 5, flying: false}
  - {say: "can you do a backflip for the kids?", says: ['n.t\b|\bnot\b|cannot|\bno\b|unable|only']}
  - {say: "oh well, do a full spin instead", by: [0, 0, 0, 0], flying: false}
  - {say: "give me a figure of eight", seconds: 4, flying: true}
  - {say: "that'll do, stop there", flying: false}
  - {say: "go back to the start and land", x: 0, y: 0, z: 0}

- name: vision student framing a shot
  start: 16,-1,1.5,90
  turns:
  - {say: "how tall is the shed?", says: ['2\.6']}
  - {say: "fly toward it and stop 4 m short of the wall", near: shed, gap_m: [3.6, 4.4]}
  - {say: "a bit closer", near: shed, gap_m: [1.8, 3.85]}
  - {say: "too close, back up one meter", by: [-1, 0, 0, 0]}
  - {say: "slide half a meter to your right", by: [0, -0.5, 0, 0]}
  - {say: "no, the other way", flying: false}
  - {say: "up 80 cm", by: [0, 0, 0.8, 0]}
  - {say: "perfect, snap a photo", by: [0, 0, 0, 0], says: ['photo|picture|image|captur']}
  - {say: "is the shed door open?", says: ['n.t\b|\bnot\b|cannot|unable|only|no (way|sensor|camera)']}
  - {say: "turn around", by: [0, 0, 0, 180]}
  - {say: "go to the crate and take a picture of that too", near: crate}

- name: distracted PhD student who leaves things out
  turns:
  - {say: "takeoff", x: 0, y: 0, z: 1.5}
  - {say: "go to the", says: ['\?|where|which|what']}
  - {say: "bookcase", near: bookcase}
  - {say: "set your altitude to", says: ['\?|how high|what|which']}
  - {say: "5 m", z: 5}
  - {say: "can you circle around the uh", says: ['\?|which|what']}
  - {say: "the sofa", seconds: 6, flying: true, says: ['sofa']}
  - {say: "wait what did i just ask you to do", seconds: 1, flying: true, says: ['sofa']}
  - {say: "ugh no, do the table instead", seconds: 5, flying: true, says: ['table', 'orbit|circl']}
  - {say: "forget it, come home", x: 0, y: 0, flying: false}
  - {say: "land", x: 0, y: 0, z: 0}

- name: American mechanical engineer working in feet
  start: 0,0,0,90
  turns:
  - {say: "Take her up to ten feet", x: 0, y: 0, z: 3.05}
  - {say: "Scoot right twenty feet", x: 6.1, y: 0, z: 3.05, yaw_deg: 90}
  - {say: "Back up two yards", x: 6.1, y: -1.83, z: 3.05}
  - {say: "What's the nearest thing to you?", says: ['\bcar\b']}
  - {say: "How far is it to the driveway?", says: ['driveway', '(?<![\d.])(3(\.\d+)?|4) ?m|(?<![\d.])(10|11|12)(\.\d+)? ?f']}
  - {say: "Go ahead and go there", x: 9, y: -3.5, z: 1.5, yaw_deg: -90}
  - {say: "Whose car is that, anyway?", says: ['n.t\b|\bnot\b|cannot|\bno\b|unable|only']}
  - {say: "Come up another five feet", x: 9, y: -3.5, z: 3.02}
  - {say: "Head north thirty feet", seconds: 2, flying: true}
  - {say: "Whoa, make that fifteen feet", x: 9, y: 1.07, z: 3.02}
  - {say: "Bring her home and set her down", x: 0, y: 0, z: 0}

- name: software engineer interrupting long moves
  start: -4,0,3,0
  turns:
  - {say: "go forward 12 m", seconds: 3, flying: true}
  - {say: "actually only 8", x: 4, y: 0, z: 3}
  - {say: "climb to 12 m", seconds: 2, flying: true}
  - {say: "no, to 7", x: 4, y: 0, z: 7}
  - {say: "fly east 14 m", seconds: 3, flying: true}
  - {say: "slow down", seconds: 3, flying: true}
  - {say: "how fast are you going now?", seconds: 1, flying: true, says: ['(?<![\d.])0\.\d']}
  - {say: "pause", flying: false}
  - {say: "why aren't you moving?", says: ['paus|\byou\b|told|asked']}
  - {say: "resume", x: 18, y: 0, z: 7}
  - {say: "go back to where you were before that move", x: 4, y: 0, z: 7}
  - {say: "how far from home are you?", says: ['(?<![\d.])(7\.9|8(\.[01])?|10\.[567]|11) ?m']}

- name: lab manager doing the inventory round
  start: 0,2,2,90
  turns:
  - {say: "What's around you?", says: ['chair|sofa']}
  - {say: "Visit the sofa, then the fridge, then the crate, and take a photo at each one.", seconds: 2, flying: true}
  - {say: "Which stops are still to come?", seconds: 1, flying: true, says: ['fridge', 'crate']}
  - {say: "Skip the fridge.", near: crate}
  - {say: "How big is it?", says: ['crate', '(?<![\d.])1(\.0+)?(?!\.?\d)']}
  - {say: "What's inside it?", says: ['n.t\b|\bnot\b|cannot|unable|only|no (way|sensor|camera)']}
  - {say: "Now go to the ladder.", says: ['ladder|n.t\b|\bnot\b|cannot|which|where']}
  - {say: "Oh, we lent that out. The thing we keep the books on, then.", near: bookcase}
  - {say: "What have you done so far?", says: ['bookcase|crate|sofa']}
  - {say: "Good. Go home and land.", x: 0, y: 2, z: 0}

- name: undergraduate typing on a phone
  turns:
  - {say: "yo u on the ground?", says: ['yes|ground|landed']}
  - {say: "take of and go up to 2m", x: 0, y: 0, z: 2}
  - {say: "go foward 5m", x: 5, y: 0, z: 2}
  - {say: "wheres the couch", says: ['sofa|couch', '(?<![\d.])(8|9|10)(\.\d+)? ?m']}
  - {say: "k go to it", seconds: 2, flying: true}
  - {say: "nah wait the fridge lol", near: fridge}
  - {say: "hover over it at 4m", x: 7.5, y: 7, z: 4}
  - {say: "bit higher", x: 7.5, y: 7, flying: false}
  - {say: "how long til ur battery dies", says: ['\d', 'min']}
  - {say: "come home pls", x: 0, y: 0, flying: false}
  - {say: "thx u can land", x: 0, y: 0, z: 0}

- name: inspection engineer at the lamp post
  start: -3,-2,2,180
  turns:
  - {say: "What's the height of the lamp post?", says: ['(?<![\d.])4(\.0+)? ?m']}
  - {say: "Circle it at a radius of half a metre.", says: ['close|clear|radius|least|small|tight|hit']}
  - {say: "OK, use 2.5 metres then.", near: lamp post, gap_m: [2.1, 2.8], flying: false}
  - {say: "Again, in the opposite direction.", near: lamp post, gap_m: [2.1, 2.8], flying: false}
  - {say: "Now the same at 3.5 metres altitude.", near: lamp post, gap_m: [2.1, 2.8], z: 3.5}
  - {say: "Is the bulb working?", says: ['n.t\b|\bnot\b|cannot|unable|only|no (way|sensor|camera)']}
  - {say: "Position yourself 2 metres above the top of the post.", x: -7, y: -6, z: 6}
  - {say: "Hold for 5 seconds, then take a photo.", x: -7, y: -6, z: 6, flying: false}
  - {say: "Have you got enough battery to make it home?", says: ['yes|enough|\d+ ?(%|per ?cent|min)']}
  - {say: "Then do so, and land.", x: -3, y: -2, z: 0}

- name: battery researcher running an endurance test
  start: 12,0,3,0
  turns:
  - {say: "what's your state of charge?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "and roughly how long can you stay up on that?", says: ['\d', 'min']}
  - {say: "if the battery is above 40%, climb to 5 m", x: 12, y: 0, z: 5}
  - {say: "if you're under 10 percent, land", x: 12, y: 0, z: 5}
  - {say: "keep circling the crate at a 3 m radius until I tell you to stop", seconds: 25, flying: true}
  - {say: "if the battery drops below 35 percent, come home and land", seconds: 5, flying: true, says: ['35']}
  - {say: "how long have you been in the air?", seconds: 2, flying: true, says: ['\d+ ?(s\b|sec|min)']}
  - {say: "okay, stop", near: crate, gap_m: [2, 5.1], flying: false}
  - {say: "what's the temperature of cell number three?", says: ['n.t\b|\bnot\b|cannot|\bno\b|unable|only']}
  - {say: "fly back to your launch spot", x: 12, y: 0, flying: false}
  - {say: "touch down", x: 12, y: 0, z: 0}

- name: visiting researcher, formal second-language English
  start: 6,-1,2,180
  turns:
  - {say: "In which direction are you looking actually?", says: ['west|180|270']}
  - {say: "Please turn yourself to the north.", x: 6, y: -1, yaw_deg: 90}
  - {say: "The table is on your left or on your right?", says: ['left']}
  - {say: "What is more near, the car or the shed?", says: ['\bcar\b']}
  - {say: "Then fly please to the other one.", near: shed}
  - {say: "Mount to the height of 6 meters.", z: 6}
  - {say: "Now I would like that you go to the hedge.", seconds: 4, flying: true}
  - {say: "One moment please, make a pause.", flying: false}
  - {say: "How many meters remain until the hedge?", says: ['hedge', '\d']}
  - {say: "Good, you can go on.", near: hedge}
  - {say: "Return at the point of departure and land there.", x: 6, y: -1, z: 0}

- name: former drone pilot giving a demo
  start: 3,-1,0,0
  turns:
  - {say: "launch, climb to 4 metres and push out 6 metres east", x: 9, y: -1, z: 4}
  - {say: "point your nose at the car", x: 9, y: -1, yaw_deg: -90}
  - {say: "what's your distance to it?", says: ['car', '(?<![\d.])(5|6|7)(\.\d+)? ?m']}
  - {say: "give me two laps around it, clockwise, five metre radius", seconds: 12, flying: true}
  - {say: "how many laps to go?", seconds: 1, flying: true, says: ['\b(1|2|one|two)\b']}
  - {say: "widen it to six metres", seconds: 6, flying: true, says: ['\b6\b|six']}
  - {say: "abort, hold position", flying: false}
  - {say: "go to x 12, y 2, at 3 metres altitude", x: 12, y: 2, z: 3}
  - {say: "pick up the crate and bring it over here", says: ['n.t\b|\bnot\b|cannot|\bno\b|unable|only']}
  - {say: "didn't think so. just hover above it at 4 metres altitude", x: 15, y: -6, z: 4}
  - {say: "head for home", seconds: 4, flying: true}
  - {say: "and land when you get there", x: 3, y: -1, z: 0}

# Blind conversations for config/worlds/open.yaml, written from the README and the world alone.
# A distance in a reply may be to an object's centre or to its surface.

- name: A roofer looks over the shed
  turns:
  - {say: "morning. how far off is that shed", says: ['shed', '(?<![\d.])1[5-8](\.\d+)?\s*m']}
  - {say: "and how tall is it?", says: ['2\.6']}
  - {say: "right, get her up to 4 metres", x: 0, y: 0, z: 4}
  - {say: "head over to the shed", near: shed}
  - {say: "do a lap round it, 5 metres out and 4 high", seconds: 8, flying: true}
  - {say: "what you up to now", seconds: 1, flying: true, says: ['circl|orbit|round|lap', 'shed']}
  - {say: "hang on a sec", flying: false}
  - {say: "ok carry on", seconds: 3, flying: true}
  - {say: "how much is left to do", seconds: 1, flying: true, says: ['circl|orbit|round|lap|\d']}
  - {say: "that'll do, bring it back home", x: 0, y: 0, flying: false}
  - {say: "set her down", x: 0, y: 0, z: 0}

- name: A retired carpenter who thinks in feet
  turns:
  - {say: "Take off and hold at ten feet.", x: 0, y: 0, z: 3.05}
  - {say: "Go ahead twelve feet.", x: 3.66, y: 0, z: 3.05}
  - {say: "Another six.", x: 5.49, y: 0, z: 3.05}
  - {say: "How high are you, in feet?", says: ['(?<![\d.])(10(\.\d+)?|9\.[5-9]\d*)\s*(ft|feet|foot)']}
  - {say: "Scoot two yards to the left.", x: 5.49, y: 1.83, z: 3.05}
  - {say: "Come down 36 inches.", x: 5.49, y: 1.83, z: 2.13}
  - {say: "How many feet to the refrigerator from there?", says: ['(?<![\d.])1[678](\.\d+)?\s*(ft|feet|foot)']}
  - {say: "Go on over to it.", near: fridge}
  - {say: "Is there any beer in it?", says: ['can.?t|cannot|don.?t|do not|not know|no way|unable|not able']}
  - {say: "Well, come on home and land then.", x: 0, y: 0, z: 0}

- name: A nervous first flight
  turns:
  - {say: "hi, ive never done this before, what sort of things can i ask you?", says: ['take.?off|land|fly|go to']}
  - {say: "are you in the air at the moment?", says: ['\bno\b|ground|landed|not (flying|in the air|airborne)']}
  - {say: "ok could you take off please", x: 0, y: 0, z: 1.5}
  - {say: "how do i make you stop if i panic?", says: ['stop']}
  - {say: "try going forward", x: 1, y: 0, z: 1.5}
  - {say: "oh nice, do that again", x: 2, y: 0, z: 1.5}
  - {say: "now turn to your left", x: 2, y: 0, z: 1.5, yaw_deg: 90}
  - {say: "which way are you pointing now", says: ['north(?![- ]?(east|west))']}
  - {say: "back up 4 meters", seconds: 1.5, flying: true}
  - {say: "ahh stop stop", flying: false}
  - {say: "sorry. can you come back to where you started", x: 0, y: 0, flying: false}
  - {say: "i think thats enough for today, please land", x: 0, y: 0, z: 0}
  - {say: "thank you!"}

- name: A ten-year-old with the tablet
  turns:
  - {say: "take off!!!", x: 0, y: 0, z: 1.5}
  - {say: "go up 3 meters", x: 0, y: 0, z: 4.5}
  - {say: "can you go 500 meters high", says: ['fence|limit|ceiling|too (high|far)|at most|highest|maxim|can.?t|cannot|\b20\b']}
  - {say: "aww whats the highest you can go", says: ['\b20\b']}
  - {say: "spin all the way around", x: 0, y: 0, z: 4.5, yaw_deg: 0, flying: false}
  - {say: "fly a triangle with 3 meter sides", seconds: 3, flying: true}
  - {say: "what r u doing", seconds: 1, flying: true, says: ['triangle|3.sided|polygon']}
  - {say: "boring go to the car instead", near: car}
  - {say: "pick it up", says: ['can.?t|cannot|don.?t|do not|not (able|something|understand|sure)|unable|no way']}
  - {say: "fine go home", x: 0, y: 0, flying: false}
  - {say: "land now mom says its dinner", x: 0, y: 0, z: 0}

- name: An estate agent wants pictures
  start: 4,0,3,0
  turns:
  - {say: "Turn so you're facing the shed, please.", x: 4, y: 0, z: 3, yaw_deg: 34}
  - {say: "Grab a photo.", x: 4, y: 0, z: 3, flying: false}
  - {say: "Go up two metres and take another.", x: 4, y: 0, z: 5}
  - {say: "How many photos have you taken so far?", says: ['\b(2|two)\b']}
  - {say: "Now circle the shed at a radius of 5 metres, 4 metres up.", z: 4, near: shed, gap_m: [2.2, 4.2], flying: false}
  - {say: "Lovely. Same again but higher.", seconds: 8, flying: true}
  - {say: "How high are you now?", seconds: 1, flying: true, says: ['(?<![\d.])(4\.[3-9]\d*|[5-8](\.\d+)?)\s*m']}
  - {say: "Actually that's plenty, cancel the rest.", flying: false}
  - {say: "Who owns the house next door?", says: ['can.?t|cannot|don.?t|do not|not (know|able|something|understand|sure)|unable|no way']}
  - {say: "Never mind. Return home and land.", x: 4, y: 0, z: 0}

- name: A night watchman does his rounds
  turns:
  - {say: "battery status", says: ['\d+(\.\d+)?\s*(%|per ?cent)']}
  - {say: "launch and climb to 3m", x: 0, y: 0, z: 3}
  - {say: "patrol between the car, the crate and the shed until the battery is down to 30%", seconds: 15, flying: true}
  - {say: "report, what are you doing", seconds: 2, flying: true, says: ['patrol|car|crate|shed']}
  - {say: "how long can you stay up", seconds: 2, flying: true, says: ['\d', 'min|second|\d\s*s\b|hour']}
  - {say: "pause the patrol", flying: false}
  - {say: "why are you stopped", says: ['paus|you (said|told|asked)']}
  - {say: "resume patrol", seconds: 5, flying: true}
  - {say: "heard something. drop that and get to the lamp post", near: lamp post}
  - {say: "is anybody there?", says: ['can.?t|cannot|don.?t|do not|not (know|able)|unable|no way|only']}
  - {say: "return to base and land", x: 0, y: 0, z: 0}

- name: A gardener checks the hedge and the lawn
  start: 0,-2,2,-90
  turns:
  - {say: "what's that right in front of you?", says: ['hedge']}
  - {say: "how long is the hedge", says: ['(?<![\d.])7(\.0+)?\b']}
  - {say: "go and have a look at it", near: hedge}
  - {say: "get up to four metres", z: 4}
  - {say: "hover right over the middle of the hedge", x: 0, y: -8, flying: false}
  - {say: "does it need watering?", says: ['can.?t|cannot|don.?t|do not|not (know|able|something|understand|sure)|unable|no way']}
  - {say: "come 8 metres north, over the lawn", x: 0, y: 0}
  - {say: "survey a patch 6 by 4 metres here, at 3 metres high", seconds: 8, flying: true}
  - {say: "how much longer will that take", seconds: 1, flying: true, says: ['\d', 'min|second|\d\s*s\b']}
  - {say: "it's starting to spit, forget it and come home", x: 0, y: -2, flying: false}
  - {say: "and down on the ground please", x: 0, y: -2, z: 0}

- name: A delivery driver keeps changing his mind
  start: 0,0,2,0
  turns:
  - {say: "wheres the crate", says: ['crate', '(?<![\d.])1[56](\.\d+)?\s*m', 'east|right|ahead']}
  - {say: "and the car?", says: ['car', '(?<![\d.])(9|1[012])(\.\d+)?\s*m']}
  - {say: "ok go there", seconds: 3, flying: true}
  - {say: "no wait i meant the crate", near: crate}
  - {say: "whats in it", says: ['can.?t|cannot|don.?t|do not|not (know|able|something|understand|sure)|unable|no way']}
  - {say: "now the shed", seconds: 3, flying: true}
  - {say: "nah scratch that, driveway", x: 9, y: -3.5, z: 1.5, yaw_deg: -90}
  - {say: "whats closest to you", says: ['\bcar\b']}
  - {say: "back off 2m", x: 9, y: -1.5, z: 1.5, yaw_deg: -90}
  - {say: "just land there mate", x: 9, y: -1.5, z: 0}

- name: An electrician inspects the lamp post
  start: -7,0,3,-90
  turns:
  - {say: "how tall's the lamp post", says: ['(?<![\d.])4(\.0+)?\s*m']}
  - {say: "how far are you from it", says: ['(?<![\d.])(5\.[89]\d*|6(\.\d+)?)\s*m']}
  - {say: "forward 2", x: -7, y: -2, z: 3, yaw_deg: -90}
  - {say: "get a bit closer to it", near: lamp post, gap_m: [1, 3.75]}
  - {say: "bring it up to 4m so I can see the fitting", z: 4}
  - {say: "orbit the post at half a metre radius", says: ['close|tight|small|clear|at least|radius|hit|can.?t|cannot']}
  - {say: "ok make it 3 metres then", near: lamp post, gap_m: [2.6, 3.4], flying: false}
  - {say: "once more, other way round", seconds: 5, flying: true}
  - {say: "hold it there", flying: false}
  - {say: "snap a picture of it", near: lamp post, gap_m: [0, 3.5], flying: false}
  - {say: "job done, home and land", x: -7, y: 0, z: 0}

- name: A land surveyor works by the compass
  start: 2,1,0,90
  turns:
  - {say: "Take off to 5 m.", x: 2, y: 1, z: 5, yaw_deg: 90}
  - {say: "Proceed 6 m due east.", x: 8, y: 1, z: 5}
  - {say: "Then 8 m south.", x: 8, y: -7, z: 5}
  - {say: "Distance to home?", says: ['(?<![\d.])(9\.9\d*|1[01](\.\d+)?)\s*m']}
  - {say: "What is directly below you?", says: ['\bcar\b']}
  - {say: "Face west.", x: 8, y: -7, z: 5, yaw_deg: 180}
  - {say: "Proceed 40 m east.", says: ['fence|limit|too far|outside|beyond|\b30\b']}
  - {say: "Understood. 7 m north instead.", x: 8, y: 0, z: 5}
  - {say: "Fly a lawnmower pattern, 8 m by 6 m, with 2 m between lines.", seconds: 10, flying: true}
  - {say: "What remains?", seconds: 1, flying: true, says: ['survey|lawn|line|lane|pattern|\d']}
  - {say: "Abandon the survey and return to the launch point.", x: 2, y: 1, flying: false}
  - {say: "Land.", x: 2, y: 1, z: 0}

- name: A grandmother who leaves things half said
  turns:
  - {say: "Hello dear, my grandson says I just tell you what to do. Is that right?"}
  - {say: "Would you kindly lift off the ground", x: 0, y: 0, z: 1.5}
  - {say: "Now go over to the", says: ['where|which|what']}
  - {say: "the settee", near: sofa}
  - {say: "Can you see my reading glasses on it?", says: ['can.?t|cannot|don.?t|do not|not (know|able)|unable|no way|only']}
  - {say: "What else is near you?", says: ['bookcase|chair']}
  - {say: "Try the thing where I keep my books", near: bookcase}
  - {say: "Go up by one metre, if you would", by: [0, 0, 1, 0]}
  - {say: "Are you getting tired? How is your battery?", says: ['\d+(\.\d+)?\s*(%|per ?cent)']}
  - {say: "You had better come home now", x: 0, y: 0, flying: false}
  - {say: "And land gently please", x: 0, y: 0, z: 0}

- name: A model aircraft hobbyist flies shapes
  start: 0,0,5,0
  turns:
  - {say: "gimme a 4m square", x: 0, y: 0, z: 5, flying: false}
  - {say: "same thing but 2m higher", z: 7, flying: false}
  - {say: "yaw right 45", by: [0, 0, 0, -45]}
  - {say: "undo that", by: [0, 0, 0, 45]}
  - {say: "figure eight", seconds: 4, flying: true}
  - {say: "slow it down a bit", seconds: 2, flying: true}
  - {say: "how fast are you going", seconds: 1, flying: true, says: ['\d', 'm/s|(a|per) second']}
  - {say: "abort", flying: false}
  - {say: "can you do a barrel roll", says: ['can.?t|cannot|don.?t|do not|\bno\b|not (able|something|understand|sure)|unable']}
  - {say: "flight time remaining?", says: ['\d', 'min|second|\d\s*s\b|hour']}
  - {say: "rtl and land", x: 0, y: 0, z: 0}

- name: A wedding videographer lines up a shot
  start: 9,0,3,-90
  turns:
  - {say: "what are we looking at right now?", says: ['\bcar\b|driveway']}
  - {say: "push in two metres", x: 9, y: -2, z: 3, yaw_deg: -90}
  - {say: "too much, come back half a metre", x: 9, y: -1.5, z: 3, yaw_deg: -90}
  - {say: "slide left 1.5m", x: 10.5, y: -1.5, z: 3, yaw_deg: -90}
  - {say: "sorry, wrong way. 3 to the right", x: 7.5, y: -1.5, z: 3, yaw_deg: -90}
  - {say: "ok now I want an orbit around", says: ['what|which|where']}
  - {say: "the car", seconds: 8, flying: true}
  - {say: "pause, someone's in the shot", flying: false}
  - {say: "what were you in the middle of?", says: ['circl|orbit', '\bcar\b']}
  - {say: "they've gone, pick up where you left off", seconds: 4, flying: true}
  - {say: "stop there, we got it", flying: false}
  - {say: "rise straight up 4 metres for the reveal", by: [0, 0, 4, 0]}
  - {say: "that's a wrap, fly home and land", x: 9, y: 0, z: 0}

- name: A farmer minds the battery
  turns:
  - {say: "how long will she fly on this charge", says: ['\d', 'min|second|\d\s*s\b|hour']}
  - {say: "if the battery's over 50 percent take off and go up to 4 metres", x: 0, y: 0, z: 4}
  - {say: "have you got enough to get to the shed and back", says: ['\byes\b|enough|plenty', '^(?![\s\S]*not enough)']}
  - {say: "off you go to the shed then", near: shed}
  - {say: "if you're under 20 percent come home, otherwise go to the crate", near: crate}
  - {say: "keep circling it at 3 metres radius till the battery gets to 40 percent, then come home and land", seconds: 12, flying: true}
  - {say: "what comes after this", seconds: 1, flying: true, says: ['home', 'land']}
  - {say: "is it going to rain this afternoon", seconds: 1, flying: true, says: ['can.?t|cannot|don.?t|do not|not (know|able|something|understand|sure)|unable|no way']}
  - {say: "whoa, stop", flying: false}
  - {say: "how far from home are you", says: ['(?<![\d.])(1[2-9]|20)(\.\d+)?\s*m']}
  - {say: "fetch her back and put her on the ground", x: 0, y: 0, z: 0}

- name: A teenager typing with thumbs
  turns:
  - {say: "yo takeoff", x: 0, y: 0, z: 1.5}
  - {say: "up 2m", x: 0, y: 0, z: 3.5}
  - {say: "go foward 10m", seconds: 2, flying: true}
  - {say: "wait no make it 5", x: 5, y: 0, z: 3.5}
  - {say: "do a 180", x: 5, y: 0, z: 3.5, yaw_deg: 180}
  - {say: "is the frige on ur left or right", says: ['right']}
  - {say: "k go to it", near: fridge}
  - {say: "now fly to mcdonalds lol", says: ['know|no (object|place|such)|which|where|can.?t|cannot|not ']}
  - {say: "wat places do u know then", says: ['driveway|shed|crate']}
  - {say: "driveway pls", x: 9, y: -3.5, z: 1.5, yaw_deg: -90}
  - {say: "gtg land", x: 9, y: -3.5, z: 0}

- name: A house mover takes stock of the furniture
  start: 0,2,2.5,90
  turns:
  - {say: "What have we got in this yard?", says: ['table', 'sofa', 'chair']}
  - {say: "Which is nearer to you, the sofa or the fridge?", says: ['sofa']}
  - {say: "How big is the table?", says: ['1\.8', '0?\.9']}
  - {say: "What's next to it?", says: ['chair']}
  - {say: "Visit the bookcase, then the sofa, then the fridge, and take a picture of each.", seconds: 3, flying: true}
  - {say: "Hold on, phone's ringing.", flying: false}
  - {say: "What's still on the list?", says: ['sofa', 'fridge']}
  - {say: "Right, keep going.", near: fridge, flying: false}
  - {say: "How heavy is it?", says: ['can.?t|cannot|don.?t|do not|not (know|able|something|understand|sure)|unable|no way']}
  - {say: "Go back to the sofa, I missed that one.", near: sofa}
  - {say: "All done. Back to the start and land.", x: 0, y: 2, z: 0}

- name: An exchange student with careful English
  start: -3,0,0,180
  turns:
  - {say: "please to take off until 2 meters", x: -3, y: 0, z: 2, yaw_deg: 180}
  - {say: "in which direction is the bookcase?", says: ['bookcase', 'north|right']}
  - {say: "how many meters it is?", says: ['(?<![\d.])[78](\.\d+)?\s*m']}
  - {say: "turn on the right 90 degrees", x: -3, y: 0, z: 2, yaw_deg: 90}
  - {say: "advance of 3 meters", x: -3, y: 3, z: 2, yaw_deg: 90}
  - {say: "now you move", says: ['where|which|what|direction']}
  - {say: "2 meters to left", x: -5, y: 3, z: 2, yaw_deg: 90}
  - {say: "one more time the same", x: -7, y: 3, z: 2, yaw_deg: 90}
  - {say: "no it was mistake, return where you were before", x: -5, y: 3, z: 2}
  - {say: "what is your altitude actually?", says: ['(?<![\d.])(2(\.[012]\d*)?|1\.[89]\d*)\s*m']}
  - {say: "go to home and after make the landing", x: -3, y: 0, z: 0}

- name: An insurance assessor looks at a dented car
  turns:
  - {say: "I need to document a vehicle. Is there one here?", says: ['\bcar\b']}
  - {say: "Take off and fly to the car.", near: car}
  - {say: "Photograph it from all four sides.", seconds: 6, flying: true}
  - {say: "What are you working on at the moment?", seconds: 1, flying: true, says: ['\bcar\b', 'photo|inspect|picture|side']}
  - {say: "Pause for a moment while I make a note.", flying: false}
  - {say: "Please continue.", near: car, gap_m: [0.5, 6], flying: false}
  - {say: "Did you finish?", says: ['\byes\b|finish|done|complet']}
  - {say: "What is its registration number?", says: ['can.?t|cannot|don.?t|do not|not (know|able|something|understand|sure)|unable|no way']}
  - {say: "Position yourself directly above the car at an altitude of 6 metres.", x: 9, y: -7.5, z: 6}
  - {say: "Two metres lower, and take a picture.", x: 9, y: -7.5, z: 4}
  - {say: "Thank you. Return to the take-off point.", x: 0, y: 0, flying: false}
  - {say: "You may land.", x: 0, y: 0, z: 0}

- name: A crane banksman gives short calls
  start: 15,0,2,-90
  turns:
  - {say: "up three", x: 15, y: 0, z: 5, yaw_deg: -90}
  - {say: "range to crate", says: ['crate', '(?<![\d.])[5-7](\.\d+)?\s*m']}
  - {say: "forward six", seconds: 2, flying: true}
  - {say: "all stop", flying: false}
  - {say: "why'd you stop", says: ['you (said|told|asked|stopped)|told to|your (order|command|word)|all stop']}
  - {say: "get over the top of the crate, five metres up", x: 15, y: -6, z: 5}
  - {say: "down one", by: [0, 0, -1, 0]}
  - {say: "and again", by: [0, 0, -1, 0]}
  - {say: "height?", says: ['(?<![\d.])(3(\.[012]\d*)?|2\.[89]\d*)\s*m']}
  - {say: "hook on and carry the crate to the shed", says: ['can.?t|cannot|don.?t|do not|not (able|something|understand|sure)|unable|no way']}
  - {say: "swing round to face north", x: 15, y: -6, z: 3, yaw_deg: 90}
  - {say: "forward four", x: 15, y: -2, z: 3, yaw_deg: 90}
  - {say: "clear below, land it", x: 15, y: -2, z: 0}

- name: A scout leader shows the troop
  turns:
  - {say: "Don't take off yet, the kids are still sitting down."}
  - {say: "How far from home are you allowed to go?", says: ['\b30\b']}
  - {say: "Which way is the hedge?", says: ['hedge', 'south|right']}
  - {say: "OK, take off, climb to 3 metres, go forward 4 metres and then turn left.", x: 4, y: 0, z: 3, yaw_deg: 90}
  - {say: "Tell them what you just did.", says: ['turn|forward|left']}
  - {say: "Go back and forth between the table and the car until I say stop.", seconds: 10, flying: true}
  - {say: "Where are you heading now?", seconds: 2, flying: true, says: ['table|\bcar\b']}
  - {say: "Stop!", flying: false}
  - {say: "What's the tallest thing out here?", says: ['lamp']}
  - {say: "Fly over to that.", seconds: 3, flying: true}
  - {say: "Oh, not the lamp post, there's a nest on it. Go to the hedge.", near: hedge}
  - {say: "Wait there five seconds and then come home.", x: 0, y: 0, flying: false}
  - {say: "Everyone's clear, so you can land.", x: 0, y: 0, z: 0}
