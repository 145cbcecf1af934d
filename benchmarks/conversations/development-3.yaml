# Blind conversations for config/worlds/open.yaml, written from the README and the world alone.
# A paused plan is counted as not under way. A distance may be to an object's surface or its centre.

- name: first-year student on a first flight
  turns:
  - {say: "hi, never used this before. what can i tell you to do?", says: ['take.?off|land|fly|\bgo\b']}
  - {say: "ok lets take off", x: 0, y: 0, z: 1.5}
  - {say: "how high up are you right now", says: ['1\.[456]']}
  - {say: "go forward like 3 meters", x: 3, y: 0, z: 1.5, yaw_deg: 0}
  - {say: "cool do that again", x: 6, y: 0, z: 1.5}
  - {say: "turn left", x: 6, y: 0, yaw_deg: 90}
  - {say: "oops i meant right", x: 6, y: 0, yaw_deg: -90}
  - {say: "how far are you from where you started?", says: ['\b(6|5\.[789])']}
  - {say: "can you do a backflip", says: ['can.?t|cannot|\bnot\b|n.t\b|unable|\bno\b']}
  - {say: "haha ok. come back home", x: 0, y: 0, flying: false}
  - {say: "and land please", x: 0, y: 0, z: 0}

- name: inspection engineer at the shed
  start: 10,0,3,0
  turns:
  - {say: "What's the distance to the shed?", says: ['shed', '\b(7|8|9|10)(\.\d+)?\s*m']}
  - {say: "And how tall is it?", says: ['2\.6']}
  - {say: "Orbit it once at a radius of 5 metres.", seconds: 12, flying: true}
  - {say: "What are you doing at the moment?", seconds: 2, flying: true, says: ['orbit|circl', 'shed']}
  - {say: "Pause there for a second.", flying: false}
  - {say: "How's the battery holding up?", says: ['\d', '%|percent|minute']}
  - {say: "Right, carry on.", seconds: 3, flying: true}
  - {say: "That's enough, stop.", flying: false}
  - {say: "Climb to 5 metres.", z: 5}
  - {say: "Take a picture of the shed.", flying: false, says: ['photo|picture|image']}
  - {say: "Return home and land.", x: 10, y: 0, z: 0}

- name: visitor from the dean's office
  turns:
  - {say: "Hello! Could you lift off for me, please?", x: 0, y: 0, z: 1.5}
  - {say: "How lovely. What sort of things are there around you?", says: ['chair|sofa|table|hedge']}
  - {say: "Which of them is the nearest?", says: ['chair|sofa']}
  - {say: "Would you mind flying over to the sofa?", near: sofa}
  - {say: "Is it going to rain this afternoon?", says: ['can.?t|cannot|\bnot\b|n.t\b|unable|\bno\b']}
  - {say: "Never mind. Now go to the thing people keep their books in.", near: bookcase}
  - {say: "Could you bring me one of the books?", says: ['can.?t|cannot|\bnot\b|n.t\b|unable|\bno\b']}
  - {say: "Oh well. Go back to the sofa, then.", near: sofa}
  - {say: "I think you had better come home now.", x: 0, y: 0, flying: false}
  - {say: "You may land. Thank you very much!", x: 0, y: 0, z: 0}

- name: exchange student with Spanish as a first language
  turns:
  - {say: "please take off until 2 meters of height", x: 0, y: 0, z: 2}
  - {say: "where is the car?", says: ['car', 'right|south']}
  - {say: "how many meters there are until it?", says: ['\b(9|10|11|12)(\.\d+)?\s*m']}
  - {say: "ok, go to there", seconds: 3, flying: true}
  - {say: "no no sorry, the crate, not the car", near: crate}
  - {say: "go up 2 meters more", by: [0, 0, 2, 0]}
  - {say: "make a turn of 90 degrees to the left", by: [0, 0, 0, 90]}
  - {say: "other time the same", by: [0, 0, 0, 90]}
  - {say: "how much time you can fly still?", says: ['\d', 'min|second|hour']}
  - {say: "return to the home and after land", x: 0, y: 0, z: 0}

- name: terse controls postdoc checking step responses
  start: 0,0,2,0
  turns:
  - {say: "fwd 2m", x: 2, y: 0, z: 2, yaw_deg: 0}
  - {say: "left 1.5", x: 2, y: 1.5, z: 2, yaw_deg: 0}
  - {say: "same again", x: 2, y: 3, z: 2}
  - {say: "undo that", x: 2, y: 1.5, z: 2}
  - {say: "up 80 cm", x: 2, y: 1.5, z: 2.8}
  - {say: "altitude?", says: ['2\.[789]']}
  - {say: "yaw right 45", x: 2, y: 1.5, yaw_deg: -45}
  - {say: "face west", x: 2, y: 1.5, yaw_deg: 180}
  - {say: "forward 10", seconds: 2, flying: true}
  - {say: "make that 6", x: -4, y: 1.5, z: 2.8, yaw_deg: 180}
  - {say: "heading?", says: ['west|180|270']}
  - {say: "go to x=0 y=-2 z=3", x: 0, y: -2, z: 3}
  - {say: "land", x: 0, y: -2, z: 0}

- name: mapping student running a survey
  turns:
  - {say: "take off and go up to 5 m", x: 0, y: 0, z: 5}
  - {say: "how many minutes of flight do we have?", says: ['\d', 'min']}
  - {say: "survey a 10 by 6 meter area with 2 m between the passes", seconds: 10, flying: true}
  - {say: "how much of it is left?", seconds: 2, flying: true, says: ['\d']}
  - {say: "hang on, someone's walking through", flying: false}
  - {say: "what were you in the middle of?", says: ['survey|sweep|scan']}
  - {say: "ok they're gone, pick up where you left off", seconds: 4, flying: true}
  - {say: "actually scrap the survey and come home", x: 0, y: 0, flying: false}
  - {say: "drop down to 2 m", x: 0, y: 0, z: 2}
  - {say: "how much battery did that leave us", says: ['\d+(\.\d+)?\s*(%|percent)']}
  - {say: "great, put it down", x: 0, y: 0, z: 0}

- name: technician trying a night patrol
  start: 5,0,3,0
  turns:
  - {say: "battery check", says: ['\d+(\.\d+)?\s*(%|percent)']}
  - {say: "patrol between the car and the shed until the battery gets down to 40 percent", seconds: 15, flying: true}
  - {say: "what's your current job", seconds: 2, flying: true, says: ['patrol|car|shed']}
  - {say: "is there anybody inside the shed", seconds: 2, flying: true, says: ['can.?t|cannot|\bnot\b|n.t\b|unable']}
  - {say: "stop", flying: false}
  - {say: "why did you stop", says: ['\byou\b|told|asked|said|operator|order|request|command']}
  - {say: "go have a look at the crate", near: crate, gap_m: [0, 4]}
  - {say: "how far is home from there", says: ['\b([7-9]|1[0-4])(\.\d+)?\s*m']}
  - {say: "head over to the driveway", x: 9, y: -3.5, z: 1.5, yaw_deg: -90}
  - {say: "land there", x: 9, y: -3.5, z: 0}

- name: teaching assistant showing shapes to a class
  start: 0,0,2,0
  turns:
  - {say: "Fly a square with 3 meter sides.", x: 0, y: 0, z: 2}
  - {say: "Do it again but one meter higher.", x: 0, y: 0, z: 3}
  - {say: "Now a triangle, 2 meters on a side.", x: 0, y: 0, z: 3}
  - {say: "What was the last thing you flew?", says: ['triangle']}
  - {say: "Spin all the way around once so everyone can see you.", x: 0, y: 0, z: 3, yaw_deg: 0}
  - {say: "Show them a figure eight.", seconds: 4, flying: true}
  - {say: "Freeze!", flying: false}
  - {say: "Tell the class how high you are.", says: ['\b(3|2\.[789])']}
  - {say: "Okay, go back to the starting point.", x: 0, y: 0, flying: false}
  - {say: "That's it for today, go ahead and land.", x: 0, y: 0, z: 0}

- name: distracted doctoral student who leaves orders unfinished
  turns:
  - {say: "takeoff", x: 0, y: 0, z: 1.5}
  - {say: "go to the", says: ['where|which|what']}
  - {say: "fridge", near: fridge}
  - {say: "is there any milk in it", says: ['can.?t|cannot|\bnot\b|n.t\b|unable']}
  - {say: "change your altitude to", says: ['how|what|which']}
  - {say: "4 meters", z: 4}
  - {say: "fly over to", says: ['where|which|what']}
  - {say: "eh never mind"}
  - {say: "wait which object are you next to again", says: ['fridge']}
  - {say: "go to the table, sorry i mean the sofa", near: sofa}
  - {say: "ok home", x: 0, y: 0, flying: false}
  - {say: "land it", x: 0, y: 0, z: 0}

- name: safety officer going through a checklist
  turns:
  - {say: "Are you on the ground at present?", says: ['ground|landed|yes']}
  - {say: "What is the maximum height you are allowed to fly at?", says: ['\b10\b']}
  - {say: "Take off to two metres.", x: 0, y: 0, z: 2}
  - {say: "Climb to 25 metres.", says: ['fence|limit|ceiling|too high|\b10\b']}
  - {say: "Why won't you do that?", says: ['fence|limit|ceiling|too high|\b10\b']}
  - {say: "Very well, make it four metres.", x: 0, y: 0, z: 4}
  - {say: "Fly 50 metres west.", says: ['fence|limit|too far|\b30\b']}
  - {say: "Fly 15 metres west instead.", seconds: 4, flying: true}
  - {say: "STOP", y: 0, z: 4, flying: false}
  - {say: "Do not land yet."}
  - {say: "Report your remaining battery.", says: ['\d+(\.\d+)?\s*(%|percent)']}
  - {say: "Return to the launch point and land.", x: 0, y: 0, z: 0}

- name: photographer from the press office
  start: 9,0,2,-90
  turns:
  - {say: "what's that straight ahead of you?", says: ['car|driveway']}
  - {say: "get yourself 4 metres away from the car", near: car, gap_m: [3.5, 4.5]}
  - {say: "a bit closer", near: car, gap_m: [2, 3.9]}
  - {say: "nice, grab a shot", flying: false, says: ['photo|picture|image|shot']}
  - {say: "bring it up to 4 metres", z: 4}
  - {say: "slide a metre to your left", by: [0, 1, 0, 0]}
  - {say: "hmm no, back to where you just were", by: [0, -1, 0, 0]}
  - {say: "now circle the car at a radius of 4.5 metres", near: car, gap_m: [1.8, 5]}
  - {say: "love it. once more but higher", seconds: 8, flying: true}
  - {say: "ok cut, that's all I need, stop there", flying: false}
  - {say: "fly back home and touch down", x: 9, y: 0, z: 0}

- name: visiting researcher with Mandarin as a first language
  start: -4,1,2,90
  turns:
  - {say: "now you face which direction?", says: ['north|\b90\b']}
  - {say: "lamp post is how far from you?", says: ['lamp', '\b(7|8)(\.\d+)?\s*m']}
  - {say: "it is in your front or behind?", says: ['behind|back|rear']}
  - {say: "please turn to face it", x: -4, y: 1, yaw_deg: -113}
  - {say: "good, fly to near it", near: lamp post}
  - {say: "go back 2 meter", by: [-2, 0, 0, 0]}
  - {say: "fly around it one circle, radius is 2 meter", near: lamp post, gap_m: [1.5, 4.5]}
  - {say: "battery still have how much?", says: ['\d+(\.\d+)?\s*(%|percent)']}
  - {say: "help me go back to home position", x: -4, y: 1, flying: false}
  - {say: "ok can land now, thanks", x: -4, y: 1, z: 0}

- name: software engineer interrupting a long route
  turns:
  - {say: "take off, fly 8 m east, then 3 m north, then climb to 4 m", seconds: 6, flying: true}
  - {say: "what steps are remaining?", seconds: 1, flying: true, says: ['north|left', '\b4\b']}
  - {say: "pause", flying: false}
  - {say: "where are you?", says: ['\d']}
  - {say: "resume", x: 8, y: 3, z: 4}
  - {say: "anything left in the queue?", says: ['nothing|\bno\b|none|done|finished|empty|complete|\bnot\b|idle']}
  - {say: "what's the closest object?", says: ['fridge']}
  - {say: "visit the table and then the crate", seconds: 2, flying: true}
  - {say: "skip the table, go straight to the crate", near: crate}
  - {say: "go to 5, 0, 2", x: 5, y: 0, z: 2}
  - {say: "wait 3 seconds, then land", x: 5, y: 0, z: 0}

- name: American mechanical engineer who thinks in feet
  turns:
  - {say: "Take her up to ten feet.", x: 0, y: 0, z: 3.05}
  - {say: "Go ahead about twenty feet.", x: 6.1, y: 0, z: 3.05}
  - {say: "Scoot right a yard.", x: 6.1, y: -0.91, z: 3.05}
  - {say: "Another two yards.", x: 6.1, y: -2.74, z: 3.05}
  - {say: "What's your altitude in feet?", says: ['\b(10|9\.\d)', 'feet|foot|ft']}
  - {say: "Do a one-eighty.", x: 6.1, y: -2.74, yaw_deg: 180}
  - {say: "Which side of you is the car on now?", says: ['left']}
  - {say: "Come down four feet.", x: 6.1, y: -2.74, z: 1.83}
  - {say: "Go check out the pickup truck by the barn door and pop the hood.", says: ['can.?t|cannot|\bnot\b|n.t\b|unable|\bno\b|which|\?']}
  - {say: "Forget it. Park yourself over the driveway.", x: 9, y: -3.5, flying: false}
  - {say: "Alright, bring her home and set her down.", x: 0, y: 0, z: 0}

- name: school pupil on work experience, typing fast
  turns:
  - {say: "can u take off", x: 0, y: 0, z: 1.5}
  - {say: "go higher", x: 0, y: 0, z: 2.5}
  - {say: "again", x: 0, y: 0, z: 3.5}
  - {say: "whats the tallest thing here", says: ['lamp']}
  - {say: "go to it", seconds: 3, flying: true}
  - {say: "wait no go to the hedge insted", near: hedge}
  - {say: "fly to the moon lol", says: ['can.?t|cannot|\bnot\b|n.t\b|unable|\bno\b']}
  - {say: "who won the football last night", says: ['can.?t|cannot|\bnot\b|n.t\b|unable|\bno\b']}
  - {say: "keep spinning till i say stop", seconds: 6, flying: true}
  - {say: "ok ok stop im dizzy", flying: false}
  - {say: "come bak home", x: 0, y: 0, flying: false}
  - {say: "land pls", x: 0, y: 0, z: 0}

- name: battery researcher on an endurance test
  start: 12,-1,4,0
  turns:
  - {say: "What's the state of charge?", says: ['\d+(\.\d+)?\s*(%|percent)']}
  - {say: "And how long does that give you in the air?", says: ['\d', 'min|second|hour']}
  - {say: "If the battery is above 30 percent, climb one metre.", x: 12, y: -1, z: 5}
  - {say: "If it's under 10 percent, land.", x: 12, y: -1, z: 5}
  - {say: "What temperature are the cells at?", says: ['can.?t|cannot|\bnot\b|n.t\b|unable|\bno\b']}
  - {say: "Keep circling the crate at a 3 m radius until the battery drops to 25%, then come home.", seconds: 20, flying: true}
  - {say: "What will you do after this?", seconds: 2, flying: true, says: ['home']}
  - {say: "Charge level now?", seconds: 2, flying: true, says: ['\d+(\.\d+)?\s*(%|percent)']}
  - {say: "I have enough data. Cancel that.", flying: false}
  - {say: "Go home.", x: 12, y: -1, flying: false}
  - {say: "Hover for five seconds and then land.", x: 12, y: -1, z: 0}

- name: professor quizzing the drone before a demonstration
  start: 4,1,2,90
  turns:
  - {say: "Tell me what is directly in front of you.", says: ['table']}
  - {say: "What is next to the table?", says: ['chair']}
  - {say: "How far apart are those two?", says: ['\b(1\.6|0\.[45])']}
  - {say: "Which is further from you, the shed or the car?", says: ['shed']}
  - {say: "Point yourself at the shed.", x: 4, y: 1, yaw_deg: 30}
  - {say: "Roughly how long would it take you to get there?", says: ['\b([89]|1\d|20)(\.\d+)?\s*(s\b|sec)']}
  - {say: "Then go.", near: shed}
  - {say: "Now hover above it, at an altitude of five metres.", x: 16, y: 8, z: 5}
  - {say: "What is beneath you?", says: ['shed']}
  - {say: "Good. Back to where you began, please.", x: 4, y: 1, flying: false}
  - {say: "And land.", x: 4, y: 1, z: 0}

- name: nervous master's student who keeps changing her mind
  start: -2,0,2,0
  turns:
  - {say: "um, could you move forward 12 meters", seconds: 3, flying: true}
  - {say: "slower please!", seconds: 2, flying: true}
  - {say: "wait wait wait", y: 0, z: 2, flying: false}
  - {say: "sorry. are you about to hit anything? what's closest?", says: ['chair|table|sofa|hedge', '\d']}
  - {say: "okay you can keep going", x: 10, y: 0, z: 2}
  - {say: "go up 6 meters", seconds: 1, flying: true}
  - {say: "no that's too much, only 2", x: 10, y: 0, z: 4}
  - {say: "now go left 3 meters", seconds: 1, flying: true}
  - {say: "no, the other way!", x: 10, z: 4, flying: false}
  - {say: "do you have enough battery to get back?", says: ['yes|enough|\d+\s*(%|percent)']}
  - {say: "phew, ok, please come home", x: -2, y: 0, flying: false}
  - {say: "and land gently", x: -2, y: 0, z: 0}

- name: intern with German as a first language inspecting the crate
  start: 15,0,0,-90
  turns:
  - {say: "Please start and rise on 3 meters height.", x: 15, y: 0, z: 3}
  - {say: "How far is the wooden box away?", says: ['crate', '\b(5|6|7)(\.\d+)?\s*m']}
  - {say: "Fly once around it with 1 meter radius.", says: ['close|tight|small|least|clear|can.?t|cannot']}
  - {say: "Ok, then with 2.5 meters.", near: crate, gap_m: [1.4, 3.5]}
  - {say: "Now make photos of it from all sides.", seconds: 5, flying: true}
  - {say: "What are you doing in the moment?", seconds: 1, flying: true, says: ['crate']}
  - {say: "Make a short pause.", flying: false}
  - {say: "You can continue now.", near: crate, gap_m: [0, 5]}
  - {say: "How heavy is the crate?", says: ['can.?t|cannot|\bnot\b|n.t\b|unable|\bno\b']}
  - {say: "Fly back to the start point.", x: 15, y: 0, flying: false}
  - {say: "Look to the north.", x: 15, y: 0, yaw_deg: 90}
  - {say: "Now you can land, we are finished.", x: 15, y: 0, z: 0}

- name: field roboticist rehearsing a round of the yard
  start: 0,-2,0,180
  turns:
  - {say: "help", says: ['take.?off|land|fly|\bgo\b']}
  - {say: "what named places have you got?", says: ['driveway']}
  - {say: "which way is that from here?", says: ['behind|back|east']}
  - {say: "launch and head over there", x: 9, y: -3.5, z: 1.5, yaw_deg: -90}
  - {say: "back up two metres and climb to three", x: 9, y: -1.5, z: 3, yaw_deg: -90}
  - {say: "do an orbit", says: ['what|which|where']}
  - {say: "the shed", seconds: 6, flying: true}
  - {say: "change of plan, just go to the fridge", near: fridge}
  - {say: "go to the water tower next", says: ['can.?t|cannot|\bnot\b|n.t\b|unable|\bno\b|unknown']}
  - {say: "fine, do two laps of the table, the hedge and the car", seconds: 15, flying: true}
  - {say: "how long till you're done?", seconds: 2, flying: true, says: ['\d', '\d\s*s\b|sec|min']}
  - {say: "too long, abort", flying: false}
  - {say: "back to the driveway", x: 9, y: -3.5, z: 1.5, yaw_deg: -90}
  - {say: "RTL and land", x: 0, y: -2, z: 0}

# Blind conversations, set B, for config/worlds/open.yaml. Written without running Sayfly.
# A paused plan is marked flying: false. Distances accept an object's surface or its centre.
- name: roof inspector at the shed
  turns:
  - {say: "Morning. What's the battery at?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "Take off and climb to 4 metres.", x: 0, y: 0, z: 4}
  - {say: "How tall is the shed?", says: ['2\.6']}
  - {say: "And how far off is it?", says: ['\b1[5-8](\.\d+)? ?m']}
  - {say: "Right, take me over to it.", near: shed}
  - {say: "Do one lap of it at a 5 metre radius, 4 metres up.", z: 4, near: shed, gap_m: [2.2, 4.2]}
  - {say: "Same again but a metre higher.", z: 5, near: shed, gap_m: [2.2, 4.7]}
  - {say: "Is there any asbestos in that roof?", says: ['can.?t|cannot|can not|don.t|do not|unable|not (know|sure|able|something)|no way']}
  - {say: "Fair enough. Get a photo from where you are.", z: 5, flying: false}
  - {say: "That's all I need, return to the launch point and land.", x: 0, y: 0, z: 0}

- name: farmer checking the yard
  start: -3,1,0,0
  turns:
  - {say: "get her up to three metres", x: -3, y: 1, z: 3}
  - {say: "which way's the hedge from here", says: ['hedge', 'south|right']}
  - {say: "go and have a look at it", near: hedge}
  - {say: "can you see any of my ewes", says: ['can.?t|cannot|can not|don.t|do not|unable|not (know|sure|able|something)|no way|no .*ewe']}
  - {say: "never mind, come on home", x: -3, y: 1}
  - {say: "go to 5 metres high", x: -3, y: 1, z: 5}
  - {say: "survey a patch 10 metres by 6", seconds: 8, flying: true}
  - {say: "how much more have you got to do", seconds: 2, flying: true, says: ['\d|survey']}
  - {say: "hang on a minute", flying: false}
  - {say: "right, carry on", seconds: 4, flying: true}
  - {say: "rain's coming, forget that and come home and land", x: -3, y: 1, z: 0}

- name: teenager showing off
  turns:
  - {say: "yo what can u do", says: ['take.?off|land|fly|orbit|circle']}
  - {say: "ok take off", x: 0, y: 0, z: 1.5}
  - {say: "go up like 3 meters", by: [0, 0, 3, 0]}
  - {say: "do a backflip", says: ['can.?t|cannot|can not|don.t|do not|unable|not |no way']}
  - {say: "lame. do a 360 then", x: 0, y: 0, z: 4.5, yaw_deg: 0}
  - {say: "fly a square, 3m sides", x: 0, y: 0, z: 4.5}
  - {say: "again but bigger", seconds: 4, flying: true}
  - {say: "wait wait stop", flying: false}
  - {say: "go up to 100 meters lol", says: ['fence|limit|ceiling|too high|at most|max|\b10 ?m']}
  - {say: "how high r u rn", says: ['\b4\.[3-7]']}
  - {say: "k come back home", x: 0, y: 0}
  - {say: "land pls", x: 0, y: 0, z: 0}

- name: film maker shooting the car
  start: 0,0,2,0
  turns:
  - {say: "The car's our hero today. Where is it from you?", says: ['car', 'south|right', '\d']}
  - {say: "Point the camera at it.", x: 0, y: 0, z: 2, yaw_deg: -40}
  - {say: "Push in three metres, nice and slow.", by: [3, 0, 0, 0]}
  - {say: "Now rise two metres.", by: [0, 0, 2, 0]}
  - {say: "Give me an orbit of the car, five metre radius, at four metres high.", seconds: 12, flying: true}
  - {say: "Pause there, someone's in the shot.", flying: false}
  - {say: "Okay, pick up where you left off.", z: 4, near: car, gap_m: [2.4, 5.2]}
  - {say: "Lovely. One more, the other way round.", z: 4, near: car, gap_m: [2.4, 5.2]}
  - {say: "How much air time do I have left?", says: ['\d', 'min|sec|\d ?s\b']}
  - {say: "Go straight up to eight metres for the wide.", z: 8}
  - {say: "That's a wrap, bring it home and land.", x: 0, y: 0, z: 0}

- name: contractor who thinks in feet
  turns:
  - {say: "Take off and hold at ten feet.", x: 0, y: 0, z: 3.05}
  - {say: "Go forward 20 ft.", x: 6.1, y: 0, z: 3.05}
  - {say: "Another five.", x: 7.62, y: 0, z: 3.05}
  - {say: "How high are you, in feet?", says: ['\b(10(\.\d)?|9\.\d|ten) ?(ft|feet|foot)']}
  - {say: "Slide left two yards.", by: [0, 1.83, 0, 0]}
  - {say: "Drop down 24 inches.", by: [0, 0, -0.61, 0]}
  - {say: "How many feet are you from home?", says: ['\b2[5-7](\.\d)? ?(ft|feet|foot)']}
  - {say: "Take it up to 200 feet.", says: ['fence|limit|ceiling|too high|at most|max']}
  - {say: "All right, make it 25 feet then.", x: 7.62, y: 1.83, z: 7.62}
  - {say: "Back up a dozen feet.", by: [-3.66, 0, 0, 0]}
  - {say: "Set her down right there.", x: 3.96, y: 1.83, z: 0}

- name: nervous beginner
  turns:
  - {say: "Hello, I've never flown one of these. Can you help me?", says: ['take.?off|say|try']}
  - {say: "How do I make it stop if something goes wrong?", says: ['stop']}
  - {say: "Okay. Could you take off, please?", x: 0, y: 0, z: 1.5}
  - {say: "Oh gosh. Are you close to anything?", says: ['chair|sofa|table|nothing|\bno\b']}
  - {say: "Maybe go forward just one metre?", by: [1, 0, 0, 0]}
  - {say: "Please don't go any higher."}
  - {say: "Now forward six metres, please.", seconds: 2, flying: true}
  - {say: "oh no no stop stop", y: 0, z: 1.5, flying: false}
  - {say: "Why did it stop, was that me?", says: ['you|told|asked|said']}
  - {say: "Can you come back to where you started?", x: 0, y: 0}
  - {say: "I think I'd like it to land now.", x: 0, y: 0, z: 0}
  - {say: "Is it on the ground?", says: ['yes|ground|landed']}
  - {say: "Thank you so much."}

- name: night guard on patrol
  start: 2,-1,0,90
  turns:
  - {say: "Launch, altitude 4 metres.", x: 2, y: -1, z: 4}
  - {say: "Status report.", says: ['hover|hold|batter|\b4(\.0)? ?m']}
  - {say: "Patrol between the car and the shed until I say stop.", seconds: 20, flying: true}
  - {say: "What are you doing right now?", seconds: 3, flying: true, says: ['patrol|car|shed']}
  - {say: "If the battery drops below 30 percent, come home and land.", seconds: 3, flying: true, says: ['30']}
  - {say: "Hold position.", flying: false}
  - {say: "Who left the gate open?", says: ['can.?t|cannot|can not|don.t|do not|unable|not (know|sure|able|something)|no way|no .*gate']}
  - {say: "Resume the patrol.", seconds: 6, flying: true}
  - {say: "Stop.", flying: false}
  - {say: "Check out the crate.", near: crate}
  - {say: "Return to base.", x: 2, y: -1}
  - {say: "Land.", x: 2, y: -1, z: 0}

- name: estate agent in a hurry
  start: 0,0,2,0
  turns:
  - {say: "what have we got in this garden?", says: ['shed|hedge|table|sofa|chair']}
  - {say: "pop over to the car", seconds: 3, flying: true}
  - {say: "sorry, I meant the shed", near: shed}
  - {say: "snap a picture of it", flying: false, near: shed}
  - {say: "what's this place worth, do you reckon?", says: ['can.?t|cannot|can not|don.t|do not|unable|not (know|sure|able|something)|no way']}
  - {say: "now the driveway", x: 9, y: -3.5, z: 1.5, yaw_deg: -90}
  - {say: "what's the nearest thing to you?", says: ['car']}
  - {say: "go up 4 metres so I get it all in", by: [0, 0, 4, 0]}
  - {say: "too much, come down one", by: [0, 0, -1, 0]}
  - {say: "take a photo then head home and land", x: 0, y: 0, z: 0}

- name: land surveyor with a compass
  start: 5,0,3,90
  turns:
  - {say: "What is your heading?", says: ['north|\b90\b']}
  - {say: "Move 6 m due east.", x: 11, y: 0, z: 3}
  - {say: "Now 2.5 m south.", x: 11, y: -2.5, z: 3}
  - {say: "Face west.", x: 11, y: -2.5, z: 3, yaw_deg: 180}
  - {say: "Distance to home?", says: ['\b(6\.[3-7]|7(\.[0-3])?) ?m']}
  - {say: "How far apart are the car and the crate?", says: ['\b(3(\.[3-5])?|6(\.[1-3])?) ?m']}
  - {say: "Go 10 m west.", seconds: 2, flying: true}
  - {say: "Correction, make that 7 m.", x: 4, y: -2.5, z: 3}
  - {say: "Go 50 m north.", says: ['fence|limit|too far|outside|beyond|\b30 ?m']}
  - {say: "Climb to 6 m, then survey an area 8 m by 8 m with lanes 2 m apart.", z: 6, flying: false}
  - {say: "Is anything left to do?", says: ['nothing|\bno\b|done|finished|complete']}
  - {say: "Return home and land.", x: 5, y: 0, z: 0}

- name: grandmother with the birthday present
  turns:
  - {say: "Would you be a dear and lift off", x: 0, y: 0, z: 1.5}
  - {say: "Whereabouts is my sofa", says: ['sofa', 'north|left']}
  - {say: "Do go over there then", near: sofa}
  - {say: "Did I leave my glasses on it", says: ['can.?t|cannot|can not|don.t|do not|unable|not (know|sure|able|something)|no way|no .*glasses']}
  - {say: "Go to the", says: ['where|which|what']}
  - {say: "the bookcase", near: bookcase}
  - {say: "Could you bring me a book from it", says: ['can.?t|cannot|can not|don.t|do not|unable|not |no way']}
  - {say: "What a pity. Go back to the sofa", near: sofa}
  - {say: "Have you enough battery to get home", says: ['yes|enough|\d']}
  - {say: "Home you come then", x: 0, y: 0}
  - {say: "And down onto the grass, gently now", x: 0, y: 0, z: 0}

- name: insurance assessor and the damaged crate
  start: 10,0,2,0
  turns:
  - {say: "Which is closer, the crate or the sofa?", says: ['crate']}
  - {say: "How big is the crate?", says: ['\b1(\.0)? ?(m|by|x|×)']}
  - {say: "Go to within 3 metres of it.", near: crate, gap_m: [0.5, 3.4]}
  - {say: "A bit closer.", near: crate, gap_m: [0, 2.95]}
  - {say: "Photograph it from all sides.", seconds: 6, flying: true}
  - {say: "What's still to be done?", seconds: 1, flying: true, says: ['crate|photo|picture|inspect']}
  - {say: "Pause, I have a call.", flying: false}
  - {say: "Sorry about that. Continue.", flying: false, near: crate, gap_m: [0, 5]}
  - {say: "How many pictures did you take?", says: ['\d|\b(four|six|eight|twelve)\b']}
  - {say: "What's inside it?", says: ['can.?t|cannot|can not|don.t|do not|unable|not (know|sure|able|something)|no way']}
  - {say: "Next is the car, go there.", near: car}
  - {say: "We're finished. Fly back to where you took off and land.", x: 10, y: 0, z: 0}

- name: maths teacher drawing shapes
  start: 0,0,3,0
  turns:
  - {say: "Right class, watch this. Fly a triangle with 3 metre sides.", x: 0, y: 0, z: 3}
  - {say: "Now a square with sides of 2 metres.", x: 0, y: 0, z: 3}
  - {say: "Do that again, one metre higher.", x: 0, y: 0, z: 4}
  - {say: "Face east.", x: 0, y: 0, z: 4, yaw_deg: 0}
  - {say: "Go forward 4 metres, turn left, and go forward 3 metres.", x: 4, y: 3, z: 4, yaw_deg: 90}
  - {say: "So how far are you from home now?", says: ['\b(5(\.[01])?|4\.9|6\.4) ?m']}
  - {say: "Turn 45 degrees clockwise.", by: [0, 0, 0, -45]}
  - {say: "Undo that.", x: 4, y: 3, z: 4, yaw_deg: 90}
  - {say: "Make a half turn.", x: 4, y: 3, z: 4, yaw_deg: -90}
  - {say: "Which way are you facing?", says: ['south']}
  - {say: "Come home, wait three seconds, and land.", x: 0, y: 0, z: 0}

- name: street lighting engineer
  start: -2,0,0,180
  turns:
  - {say: "how high is the lamp post", says: ['\b4(\.0)? ?m']}
  - {say: "take off and go to it", near: lamp post}
  - {say: "go to 4m altitude", z: 4, near: lamp post, gap_m: [0, 2.3]}
  - {say: "face the post", z: 4, near: lamp post, gap_m: [0, 2.3]}
  - {say: "back off 1m", by: [-1, 0, 0, 0]}
  - {say: "orbit it at 20cm radius", says: ['close|small|tight|clear|least|radius|near']}
  - {say: "ok 2.5m radius then", near: lamp post, gap_m: [2.1, 3]}
  - {say: "when was the bulb last changed", says: ['can.?t|cannot|can not|don.t|do not|unable|not (know|sure|able|something)|no way']}
  - {say: "what else is near you", says: ['hedge']}
  - {say: "batt level?", says: ['\d+ ?(%|per ?cent)']}
  - {say: "done here, go home", x: -2, y: 0}
  - {say: "put it down", x: -2, y: 0, z: 0}

- name: visitor with little English
  turns:
  - {say: "please you go in the air", x: 0, y: 0, z: 1.5}
  - {say: "go 2 meter more high", z: 3.5, x: 0, y: 0}
  - {say: "where is fridge?", says: ['fridge', 'north|left', '\d']}
  - {say: "you go there please", seconds: 3, flying: true}
  - {say: "no no, not fridge, the table", near: table}
  - {say: "what thing is near of table?", says: ['chair']}
  - {say: "now go to swimming pool", says: ['pool|don.t know|do not know|unknown']}
  - {say: "ok sorry. go to driveway", x: 9, y: -3.5, z: 1.5, yaw_deg: -90}
  - {say: "turn to left side 90 degree", by: [0, 0, 0, 90]}
  - {say: "how many minutes you can fly more?", says: ['\d', 'min|sec|\d ?s\b']}
  - {say: "come to home and make landing", x: 0, y: 0, z: 0}

- name: firefighter on a drill
  start: 3,2,0,0
  turns:
  - {say: "Airborne, five metres, go.", x: 3, y: 2, z: 5}
  - {say: "Range and bearing to the shed.", says: ['\b1[2-5](\.\d+)? ?m', 'east|left|ahead|degree|°']}
  - {say: "East fifteen metres.", seconds: 3, flying: true}
  - {say: "Faster.", seconds: 1, flying: true}
  - {say: "Abort!", y: 2, z: 5, flying: false}
  - {say: "Why are you stopped?", says: ['you|told|asked|said|abort']}
  - {say: "Circle the shed twice at six metres radius, then return home.", seconds: 15, flying: true}
  - {say: "What comes after this?", seconds: 2, flying: true, says: ['home|return']}
  - {say: "Skip the rest of the circling, come straight home.", x: 3, y: 2}
  - {say: "Any casualties inside the shed?", says: ['can.?t|cannot|can not|don.t|do not|unable|not (know|sure|able|something)|no way']}
  - {say: "Drill over. Touch down.", x: 3, y: 2, z: 0}

- name: wedding planner who changes her mind
  start: 0,0,2,90
  turns:
  - {say: "Fly to the table, then the sofa, then the hedge", seconds: 2, flying: true}
  - {say: "Remind me what's left?", seconds: 1, flying: true, says: ['sofa', 'hedge']}
  - {say: "Actually leave out the hedge", near: sofa}
  - {say: "Hmm, go back to the table", near: table}
  - {say: "Will it rain on Saturday?", says: ['can.?t|cannot|can not|don.t|do not|unable|not (know|sure|able|something)|no way']}
  - {say: "Hover right over the table at 4 metres", x: 4, y: 6.5, z: 4}
  - {say: "Go up 2 metres, no wait, just 1", by: [0, 0, 1, 0]}
  - {say: "Face south", x: 4, y: 6.5, z: 5, yaw_deg: -90}
  - {say: "Go forward 8 metres", seconds: 2, flying: true}
  - {say: "Ooh, only 5 actually", x: 4, y: 1.5, z: 5}
  - {say: "Perfect!! You can land there", x: 4, y: 1.5, z: 0}

- name: gardener typing with gloves on
  start: 0,-2,0,-90
  turns:
  - {say: "tkae off", x: 0, y: -2, z: 1.5}
  - {say: "whats in front of you", says: ['hedge']}
  - {say: "how long is it", says: ['\b7(\.0)? ?(m|by|x|×)']}
  - {say: "up to 3m", x: 0, y: -2, z: 3}
  - {say: "foward 2m", x: 0, y: -4, z: 3}
  - {say: "go left 3m", x: 3, y: -4, z: 3}
  - {say: "now twice that far to the right", x: -3, y: -4, z: 3}
  - {say: "move 2 metres", says: ['which|way|direction|where']}
  - {say: "backwards", x: -3, y: -2, z: 3}
  - {say: "trim the top of the hedge for me", says: ['can.?t|cannot|can not|don.t|do not|unable|not |no way']}
  - {say: "worth a try. hover above it at 4m", x: 0, y: -8, z: 4}
  - {say: "home and land thanks", x: 0, y: -2, z: 0}

- name: gamer of few words
  start: -4,0,2,0
  turns:
  - {say: "forward", by: [1, 0, 0, 0]}
  - {say: "again", by: [1, 0, 0, 0]}
  - {say: "up 2", by: [0, 0, 2, 0]}
  - {say: "strafe right 3", by: [0, -3, 0, 0]}
  - {say: "turn right", by: [0, 0, 0, -90]}
  - {say: "other way", x: -2, y: -3, z: 4, flying: false}
  - {say: "face north", x: -2, y: -3, z: 4, yaw_deg: 90}
  - {say: "forward 7", seconds: 2, flying: true}
  - {say: "pause", x: -2, z: 4, flying: false}
  - {say: "unpause", x: -2, y: 4, z: 4}
  - {say: "nearest object?", says: ['sofa']}
  - {say: "ram it", says: ['can.?t|cannot|can not|don.t|do not|won.t|unable|not |no way']}
  - {say: "180", x: -2, y: 4, z: 4, yaw_deg: -90}
  - {say: "rth", x: -4, y: 0}
  - {say: "gg, land", x: -4, y: 0, z: 0}

- name: yard manager watching the battery
  start: 12,0,0,0
  turns:
  - {say: "Before we start, how long can you stay up on this charge?", says: ['\d', 'min|sec|%|per ?cent']}
  - {say: "And how far out are you allowed to go?", says: ['\b30\b']}
  - {say: "If you have more than 50% battery, take off to 4 metres.", x: 12, y: 0, z: 4}
  - {say: "I want you to orbit", says: ['what|which|where']}
  - {say: "the crate", near: crate, gap_m: [1, 6]}
  - {say: "Keep circling the shed at 5 metres out until the battery is down to 40%, then come home.", seconds: 25, flying: true}
  - {say: "Where's the battery now?", seconds: 2, flying: true, says: ['\d+ ?(%|per ?cent)']}
  - {say: "Talk me through what you're doing.", seconds: 2, flying: true, says: ['shed', 'circl|orbit|round']}
  - {say: "Cancel that, there's a lorry coming in.", flying: false}
  - {say: "How long have you been in the air?", says: ['\d', 'min|sec|\d ?s\b']}
  - {say: "Go back to your starting spot but don't land yet.", x: 12, y: 0}
  - {say: "Go to 2 metres above the ground.", x: 12, y: 0, z: 2}
  - {say: "All clear, you can land.", x: 12, y: 0, z: 0}

- name: father and small daughter
  turns:
  - {say: "my daughter wants to know if you're flying yet", says: ['\bno\b|\bnot\b|ground|landed']}
  - {say: "ready, steady, take off!", x: 0, y: 0, z: 1.5}
  - {say: "she says spin all the way round", x: 0, y: 0, z: 1.5, yaw_deg: 0}
  - {say: "go up a metre and down a metre, three times", x: 0, y: 0, z: 1.5}
  - {say: "now fly to the moon", says: ['moon|can.?t|cannot|don.t|do not|unknown']}
  - {say: "ok what's the furthest thing in the garden from you?", says: ['shed']}
  - {say: "off you go to that one then", seconds: 4, flying: true}
  - {say: "are you nearly there yet?", seconds: 1, flying: true, says: ['shed|\d']}
  - {say: "hold on, she's dropped her ice cream", flying: false}
  - {say: "ok keep going", near: shed}
  - {say: "now find the thing daddy drives to work", near: car}
  - {say: "time for tea, fly home", x: 0, y: 0}
  - {say: "land now, night night drone", x: 0, y: 0, z: 0}
