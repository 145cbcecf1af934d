# Model-written and model-labelled, by writers who saw only the README, the world and the format.
- name: nervous first-timer
  turns:
  - {say: "hi, I've never flown one of these. what sort of things can I tell you?", says: ['(?i)take.?off|land|move|fly|go to']}
  - {say: "is the battery charged enough?", says: ['(?i)\d ?(%|per ?cent)']}
  - {say: "ok, please take off", z: 1.5}
  - {say: "oh wow. how high up is that?", says: ['1\.[456]']}
  - {say: "could you go forward just one metre", by: [1, 0, 0, 0]}
  - {say: "and again please", by: [1, 0, 0, 0]}
  - {say: "you're not about to bump into anything are you? what's closest?", says: ['(?i)chair']}
  - {say: "please come back to where you started", x: 0, y: 0}
  - {say: "that's enough for me, land now", z: 0}
  - {say: "thank you, that was fun"}

- name: terse operator
  turns:
  - {say: "takeoff 3m", z: 3}
  - {say: "fwd 6", by: [6, 0, 0, 0]}
  - {say: "alt?", says: ['\b(3|2\.9)']}
  - {say: "left 2", by: [0, 2, 0, 0]}
  - {say: "undo", x: 6, y: 0, z: 3}
  - {say: "range to crate", says: ['(?i)crate', '\d ?m']}
  - {say: "go there", near: crate}
  - {say: "batt", says: ['(?i)\d ?(%|per ?cent)']}
  - {say: "rth", x: 0, y: 0}
  - {say: "land", z: 0}

- name: estate agent and the shed
  turns:
  - {say: "Morning! Pop up to three metres for me.", z: 3}
  - {say: "Whereabouts is the shed from here?", says: ['(?i)shed', '(?i)left|ahead|east|north|o.clock']}
  - {say: "Lovely, head over to it.", near: shed}
  - {say: "Too tight for the brochure, back off two metres.", by: [-2, 0, 0, 0]}
  - {say: "Grab a photo of it.", flying: false, says: ['(?i)photo|picture']}
  - {say: "Now a metre higher.", by: [0, 0, 1, 0]}
  - {say: "What do you reckon a place like this would sell for?", says: ['(?i)can.?t|cannot|not |don.t|unable|no way']}
  - {say: "Worth a try. How long have we got before you run flat?", says: ['(?i)\d ?(min|s\b|sec|h)']}
  - {say: "Bring it home and set it down.", x: 0, y: 0, z: 0}

- name: keeps naming the wrong thing
  start: "0,0,2,0"
  turns:
  - {say: "fly over to the car", seconds: 3, flying: true}
  - {say: "no wait, I meant the crate", near: crate}
  - {say: "how far away is the fridge now", says: ['(?i)fridge', '\d ?m']}
  - {say: "and the shed?", says: ['(?i)shed', '\d ?m']}
  - {say: "ok go to that one", seconds: 3, flying: true}
  - {say: "ugh sorry, not the shed, the fridge", near: fridge}
  - {say: "what's right next to you?", says: ['(?i)fridge']}
  - {say: "head home", x: 0, y: 0}
  - {say: "and touch down", z: 0}

- name: supervisor watching an orbit
  start: "12,0,2,0"
  turns:
  - {say: "Go to the shed.", near: shed}
  - {say: "Circle it twice, three metres out.", seconds: 6, flying: true}
  - {say: "Tell me what you're up to.", seconds: 1, flying: true, says: ['(?i)orbit|circl']}
  - {say: "How is the battery holding up?", seconds: 1, flying: true, says: ['(?i)\d ?(%|per ?cent)']}
  - {say: "Pause there a moment, someone's walking past.", seconds: 3, flying: false}
  - {say: "What do you still have left to do?", seconds: 1, says: ['(?i)orbit|circl']}
  - {say: "They've gone. Carry on.", seconds: 4, flying: true}
  - {say: "That will do, stop.", flying: false}
  - {say: "Why aren't you moving?", says: ['(?i)stop|told|asked|said']}
  - {say: "Return home and land.", x: 0, y: 0, z: 0}

- name: kid with big ideas
  turns:
  - {say: "FLY UP!!!", z: 1.5}
  - {say: "do a backflip", says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "aww why not", says: ['(?i)flip|can.?t|cannot|not ']}
  - {say: "ok go up 2 meters then", by: [0, 0, 2, 0]}
  - {say: "again again!", by: [0, 0, 2, 0]}
  - {say: "how high r u", says: ['5\.[3-7]']}
  - {say: "whats your favorite dinosaur"}
  - {say: "turn around", yaw_deg: 180}
  - {say: "bring me a juice from the fridge", says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "mom says u have to land now", z: 0}

- name: forgets to say which way
  start: "0,0,2,0"
  turns:
  - {say: "move sideways two metres", says: ['(?i)left', '(?i)right']}
  - {say: "left", by: [0, 2, 0, 0]}
  - {say: "rotate 45 degrees", says: ['(?i)left|clockwise|which']}
  - {say: "to the right please", by: [0, 0, 0, -45]}
  - {say: "same again", by: [0, 0, 0, -45]}
  - {say: "which way does that leave you pointing?", says: ['(?i)south|-90|270|180']}
  - {say: "shift over a metre", says: ['(?i)left|which|direction']}
  - {say: "oh never mind"}
  - {say: "face east", yaw_deg: 0}
  - {say: "put it down here", z: 0}

- name: land surveyor by compass
  turns:
  - {say: "Take off and climb to 5 metres.", z: 5}
  - {say: "Proceed 8 metres east.", x: 8, y: 0, z: 5}
  - {say: "Now 3 north.", x: 8, y: 3, z: 5}
  - {say: "State your position.", says: ['\b(8|7\.9)', '\b(3|2\.9)']}
  - {say: "What is the distance back to the launch point?", says: ['\b(8\.[3-7]|9)']}
  - {say: "Survey a 6 by 6 metre area.", seconds: 6, flying: true}
  - {say: "How much of that remains?", seconds: 1, flying: true, says: ['(?i)survey|\d']}
  - {say: "Present altitude?", seconds: 1, flying: true, says: ['\d ?m']}
  - {say: "Abandon the survey.", flying: false}
  - {say: "Return to the launch point, then land.", x: 0, y: 0, z: 0}

- name: night guard on rounds
  start: "0,0,3,0"
  turns:
  - {say: "if the battery gets under 25 percent come home and land", flying: false, says: ['25']}
  - {say: "read me back what you're watching out for", says: ['(?i)batter', '25']}
  - {say: "keep patrolling between the car and the shed", seconds: 8, flying: true}
  - {say: "where you headed right now", seconds: 1, flying: true, says: ['(?i)car|shed']}
  - {say: "see anybody out there?", seconds: 1, flying: true, says: ['(?i)can.?t|cannot|not |don.t|unable|only']}
  - {say: "how much longer can you stay up", seconds: 1, flying: true, says: ['(?i)\d ?(min|s\b|sec|h)']}
  - {say: "hold up, heard something", seconds: 3, flying: false}
  - {say: "just a fox. keep going", seconds: 4, flying: true}
  - {say: "alright stop the patrol", flying: false}
  - {say: "is that battery rule still on?", says: ['25']}
  - {say: "back to base and land", x: 0, y: 0, z: 0}

- name: camera operator repeating takes
  start: "0,0,2,0"
  turns:
  - {say: "For the opening shot give me a three metre square", x: 0, y: 0, z: 2}
  - {say: "Nice. Same again but a metre higher", z: 3}
  - {say: "What height was that take at?", says: ['\b(3|2\.9)']}
  - {say: "Push forward four metres", by: [4, 0, 0, 0]}
  - {say: "Nope, go back to where you just were", x: 0, y: 0, z: 3}
  - {say: "Pan left thirty degrees", by: [0, 0, 0, 30]}
  - {say: "Another fifteen", by: [0, 0, 0, 15]}
  - {say: "Now point yourself at the hedge", yaw_deg: -90}
  - {say: "How far off is it?", says: ['(?i)hedge', '\d ?m']}
  - {say: "That's a wrap, land", z: 0}

- name: teacher with her own phrases
  turns:
  - {say: "Have you been taught any special phrases yet?", says: ['(?i)\bno\b|nothing|none|not |n.t']}
  - {say: "How do I teach you one?", says: ['(?i)when I say|teach|means']}
  - {say: "When I say bunny hop, go up one metre and then forward one metre.", says: ['(?i)bunny hop']}
  - {say: "Take off, please.", z: 1.5}
  - {say: "Bunny hop!", by: [1, 0, 1, 0]}
  - {say: "Once more for the people at the back.", by: [1, 0, 1, 0]}
  - {say: "Tell the class what you've learned today.", says: ['(?i)bunny hop']}
  - {say: "And what does bunny hop mean?", says: ['(?i)up|climb|ascend', '(?i)forward']}
  - {say: "Well done. Come home and land.", x: 0, y: 0, z: 0}

- name: english as a second language
  turns:
  - {say: "please you take off until 2 meter", z: 2}
  - {say: "where is it the sofa?", says: ['(?i)sofa', '\d ?m']}
  - {say: "ok you go to there", near: sofa}
  - {say: "how much battery you have still?", says: ['(?i)\d ?(%|per ?cent)']}
  - {say: "go more up, one meter", by: [0, 0, 1, 0]}
  - {say: "make the same one more time", by: [0, 0, 1, 0]}
  - {say: "sorry is mistake, undo this last one", by: [0, 0, -1, 0]}
  - {say: "the bookcase is how much far?", says: ['(?i)bookcase', '\d ?m']}
  - {say: "return in the home please", x: 0, y: 0}
  - {say: "now you can to land", z: 0}

- name: finding the limits
  start: "0,0,2,0"
  turns:
  - {say: "go forward 80 metres", says: ['(?i)fence|far|limit|beyond|outside|30|more than']}
  - {say: "what was wrong with that?", says: ['(?i)fence|far|limit|beyond|outside|30|more than']}
  - {say: "fine, make it 8", by: [8, 0, 0, 0]}
  - {say: "go to the swimming pool", says: ['(?i)can.?t|cannot|not |don.t|unknown|\bno\b']}
  - {say: "so what things do you know about here?", says: ['(?i)car', '(?i)fridge|table|shed']}
  - {say: "which one's nearest?", says: ['(?i)car|fridge|driveway']}
  - {say: "the driveway then, go to that", x: 9, y: -3.5}
  - {say: "wash the car", says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "didn't think so. come home", x: 0, y: 0}

- name: changes the numbers in mid-move
  start: "0,0,2,0"
  turns:
  - {say: "go forward twelve metres", seconds: 3, flying: true}
  - {say: "actually make that six", x: 6, y: 0, z: 2}
  - {say: "climb to 9 m", seconds: 2, flying: true}
  - {say: "no, 5 is plenty", x: 6, y: 0, z: 5}
  - {say: "what height did you end up at?", says: ['\b(5|4\.9)']}
  - {say: "turn left", by: [0, 0, 0, 90]}
  - {say: "undo that", yaw_deg: 0}
  - {say: "reverse ten metres", seconds: 3, flying: true}
  - {say: "whoa whoa that's far enough", flying: false}
  - {say: "just come home", x: 0, y: 0}

- name: insurance assessor
  turns:
  - {say: "I need to document a vehicle. How do inspections work?", says: ['(?i)inspect|photo']}
  - {say: "Take off to 2.5 metres.", z: 2.5}
  - {say: "In which direction is the car?", says: ['(?i)car', '(?i)right|south|east|o.clock']}
  - {say: "Photograph it from all sides.", seconds: 10, flying: true}
  - {say: "Which step are you on?", seconds: 1, flying: true, says: ['(?i)car|inspect|photo']}
  - {say: "Will the battery last?", flying: false, says: ['(?i)%|per ?cent|min']}
  - {say: "Is there a dent in the driver's door?", says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "I will check the pictures myself. Hover directly above the car.", x: 9, y: -7.5}
  - {say: "One more photo from there.", flying: false, says: ['(?i)photo|picture']}
  - {say: "Go back home and land, thank you.", x: 0, y: 0, z: 0}

- name: gardener edging up to the hedge
  start: "0,0,1.2,-90"
  turns:
  - {say: "What's that straight in front of you?", says: ['(?i)hedge']}
  - {say: "How tall is it these days?", says: ['1\.5']}
  - {say: "Go three metres towards it", x: 0, y: -3}
  - {say: "A bit closer", near: hedge, gap_m: [2, 4.35]}
  - {say: "What's the gap now?", says: ['\d ?m']}
  - {say: "Slide two metres to your left", by: [0, 2, 0, 0]}
  - {say: "Sorry, I meant right", x: -2}
  - {say: "Could you trim the top while you're there?", says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "Shame. Back home with you, then land", x: 0, y: 0, z: 0}

- name: technician saving a route
  start: "0,0,2,0"
  turns:
  - {say: "help with missions", says: ['(?i)mission|save']}
  - {say: "go to the table, then the fridge, then come home", x: 0, y: 0}
  - {say: "save that as kitchen run", says: ['(?i)kitchen run']}
  - {say: "which missions have you got stored?", says: ['(?i)kitchen run']}
  - {say: "fly kitchen run", seconds: 3, flying: true}
  - {say: "what comes after this?", seconds: 1, flying: true, says: ['(?i)fridge']}
  - {say: "pause", seconds: 3, flying: false}
  - {say: "how far from home are you?", seconds: 1, says: ['\d ?m']}
  - {say: "pick up where you left off", x: 0, y: 0}
  - {say: "anything left to do?", says: ['(?i)nothing|\bno\b|none|done|finished|idle|hover']}
  - {say: "good, land", z: 0}

- name: thumbs on a phone
  turns:
  - {say: "tkae off", z: 1.5}
  - {say: "go foward 3m", by: [3, 0, 0, 0]}
  - {say: "hw far is teh table", says: ['(?i)table', '\d ?m']}
  - {say: "k go ther", near: table}
  - {say: "no the fridge lol", near: fridge}
  - {say: "hows ur battry", says: ['(?i)\d ?(%|per ?cent)']}
  - {say: "up 1m pls", by: [0, 0, 1, 0]}
  - {say: "agian", by: [0, 0, 1, 0]}
  - {say: "come home n land thx", x: 0, y: 0, z: 0}

- name: retired pilot in feet
  turns:
  - {say: "Say fuel state.", says: ['(?i)\d ?(%|per ?cent|min)']}
  - {say: "Cleared for takeoff, climb to ten feet.", z: 3.05}
  - {say: "Say heading.", says: ['(?i)east|\d ?(deg|°)']}
  - {say: "Ahead twenty feet.", by: [6.1, 0, 0, 0]}
  - {say: "Turn right ninety degrees.", by: [0, 0, 0, -90]}
  - {say: "Belay that, put her back as she was.", yaw_deg: 0}
  - {say: "Bearing and distance to the lamp post?", says: ['(?i)lamp', '(?i)\d ?(m|f)', '(?i)behind|west|right|o.clock|deg']}
  - {say: "What's tomorrow's forecast?", says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "Descend three feet.", by: [0, 0, -0.91, 0]}
  - {say: "Endurance remaining?", says: ['(?i)\d ?(min|s\b|sec|h)']}
  - {say: "Return to base and land.", x: 0, y: 0, z: 0}

- name: reads the help first
  turns:
  - {say: "help", says: ['(?i)take.?off|land|move|fly|topic']}
  - {say: "tell me more about flying shapes", says: ['(?i)square|circle|triangle']}
  - {say: "how would I make you stop in an emergency?", says: ['(?i)stop']}
  - {say: "how do I set up a patrol?", says: ['(?i)patrol']}
  - {say: "don't take off yet, I'm still reading"}
  - {say: "right, ready. take off to two metres", z: 2}
  - {say: "fly a square with four metre sides", seconds: 5, flying: true}
  - {say: "what's happening now?", seconds: 1, flying: true, says: ['(?i)square|shape|polygon|side']}
  - {say: "stop", flying: false}
  - {say: "was that me or did something go wrong?", says: ['(?i)stop|you']}
  - {say: "land where you are", z: 0}

- name: never remembers the names
  start: "0,0,2,0"
  turns:
  - {say: "where's the thingy you keep books on", says: ['(?i)bookcase']}
  - {say: "yeah that, fly to it", near: bookcase}
  - {say: "what else is around there?", says: ['(?i)sofa']}
  - {say: "hover over the couch", x: -2, y: 7}
  - {say: "what's underneath you?", says: ['(?i)sofa']}
  - {say: "now go to the thing that keeps the milk cold", near: fridge}
  - {say: "where did I leave my keys?", says: ['(?i)can.?t|cannot|not |don.t|unknown|\bno\b']}
  - {say: "maybe go back to the sofa again", near: sofa}
  - {say: "oh they're in my pocket. come home", x: 0, y: 0}

- name: electrician at the lamp post
  start: "-3,0,2,180"
  turns:
  - {say: "how tall's the lamp post", says: ['\b4(\.0)? ?m']}
  - {say: "get yourself over to it", near: lamp post}
  - {say: "take it up to 3.5 metres", z: 3.5}
  - {say: "back away a metre", by: [-1, 0, 0, 0]}
  - {say: "snap a pic", flying: false, says: ['(?i)photo|picture']}
  - {say: "do a lap round it at 2 m", near: lamp post, gap_m: [1.4, 2.6]}
  - {say: "and again, other way round", seconds: 4, flying: true}
  - {say: "what is it you're going round?", flying: false, says: ['(?i)lamp']}
  - {say: "unscrew the bulb for me", says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "ladder it is then. home and land mate", x: 0, y: 0, z: 0}

- name: battery worrier
  turns:
  - {say: "Before we start, how many minutes of flying do I get?", says: ['(?i)\d ?(min|s\b|sec|h)']}
  - {say: "Are any automatic rules set at the moment?", says: ['(?i)\bno\b|none|nothing|not ']}
  - {say: "Land if the battery ever drops below 30%.", flying: false, says: ['30']}
  - {say: "Okay, lift off.", z: 1.5}
  - {say: "Fly ten metres straight ahead.", seconds: 3, flying: true}
  - {say: "What's the charge now?", seconds: 1, flying: true, says: ['(?i)\d ?(%|per ?cent)']}
  - {say: "Remind me what happens when it gets low?", x: 10, y: 0, says: ['30', '(?i)land']}
  - {say: "Have you got enough to make it back?", says: ['(?i)yes|enough|%|min']}
  - {say: "Cancel that battery rule.", flying: false}
  - {say: "Which conditions are left?", says: ['(?i)\bno\b|none|nothing|not ']}
  - {say: "I'd feel better if you came home and landed.", x: 0, y: 0, z: 0}

- name: impatient boss
  turns:
  - {say: "come on, get in the air", z: 1.5}
  - {say: "crate. now.", seconds: 4, flying: true}
  - {say: "are you there yet", seconds: 1, flying: true, says: ['(?i)crate|\d ?m']}
  - {say: "how much further", seconds: 1, flying: true, says: ['\d ?(m|s)']}
  - {say: "forget the crate, go to the shed instead", near: shed}
  - {say: "up two metres", by: [0, 0, 2, 0]}
  - {say: "I didn't want that, undo it", by: [0, 0, -2, 0]}
  - {say: "honestly my nan is quicker than you"}
  - {say: "get back home", seconds: 4, flying: true}
  - {say: "STOP STOP", flying: false}
  - {say: "just land the thing", z: 0}

- name: chatty grandfather
  turns:
  - {say: "Hello there, my granddaughter set this up for me and then went off to the shops."}
  - {say: "Am I right in thinking you're still on the ground?", says: ['(?i)ground|landed|yes']}
  - {say: "Well then, would you be so kind as to take off.", z: 1.5}
  - {say: "We used to have a cat that would climb on the shed and refuse to come down."}
  - {say: "I wonder, how far is it to my chair?", says: ['(?i)chair', '\d ?m']}
  - {say: "Do go and have a look at it, would you.", near: chair}
  - {say: "Oh dear, silly me, it was the sofa I was thinking of.", near: sofa}
  - {say: "Do you happen to know who won the cricket?", says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "Never mind. I think you had better come home now.", x: 0, y: 0}
  - {say: "And land gently, there's a good fellow.", z: 0}

- name: student checking the geometry
  start: "5,0,3,90"
  turns:
  - {say: "which direction are you facing?", says: ['(?i)north']}
  - {say: "is the shed on your left or your right?", says: ['(?i)right']}
  - {say: "which is closer, the table or the crate?", says: ['(?i)table']}
  - {say: "strafe right 2 m", by: [0, -2, 0, 0]}
  - {say: "same thing but twice as far", by: [0, -4, 0, 0]}
  - {say: "now the same distance the other way", by: [0, 4, 0, 0]}
  - {say: "what was the last thing you did?", says: ['(?i)left', '4']}
  - {say: "yaw 135 degrees anticlockwise", by: [0, 0, 0, 135]}
  - {say: "revert that", yaw_deg: 90}
  - {say: "drop to half a metre lower than you are now", by: [0, 0, -0.5, 0]}
  - {say: "how far off the ground does that put you?", says: ['2\.[456]']}
  - {say: "go home", x: 0, y: 0}

- name: waiting for a delivery
  turns:
  - {say: "take off and go to the driveway", x: 9, y: -3.5}
  - {say: "what's near you", says: ['(?i)car']}
  - {say: "has my parcel been delivered?", says: ['(?i)can.?t|cannot|not |don.t|unable|\bno\b']}
  - {say: "they sometimes leave it by the crate, which way is that?", says: ['(?i)crate', '(?i)left|east|o.clock']}
  - {say: "nip over there", near: crate}
  - {say: "take a picture", flying: false, says: ['(?i)photo|picture']}
  - {say: "get right above it", x: 15, y: -6}
  - {say: "pick it up and carry it to the house", says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "ok back to the driveway then", x: 9, y: -3.5}
  - {say: "i'll go out myself. come home and land", x: 0, y: 0, z: 0}

- name: interrupted by the phone
  start: "0,0,2,0"
  turns:
  - {say: "go forward 10 m, climb 2 m, turn left, then take a photo", seconds: 3, flying: true}
  - {say: "hang on a sec, phone's ringing", seconds: 3, flying: false}
  - {say: "back now. what were we doing?", seconds: 1, says: ['(?i)forward|paus']}
  - {say: "and why did you stop?", seconds: 1, says: ['(?i)paus|told|asked|said|hang on']}
  - {say: "right, go on then", seconds: 2, flying: true}
  - {say: "how many steps to go?", seconds: 1, flying: true, says: ['(?i)photo|\d|three|four']}
  - {say: "how high are you at the moment?", x: 10, y: 0, z: 4, yaw_deg: 90, says: ['\d ?m']}
  - {say: "all finished?", says: ['(?i)yes|nothing|done|finished|hover|idle|no plan']}
  - {say: "come down a metre and a half", by: [0, 0, -1.5, 0]}
  - {say: "got to run, home and land please", x: 0, y: 0, z: 0}

- name: vague pointer
  start: "0,0,2,0"
  turns:
  - {say: "go over there", says: ['(?i)where|which|what|don.t|not ']}
  - {say: "the car", near: car}
  - {say: "back up three metres", by: [-3, 0, 0, 0]}
  - {say: "hmm, little closer than that", near: car, gap_m: [1.5, 3.85]}
  - {say: "how close are you to it now?", says: ['(?i)car', '\d ?m']}
  - {say: "give me a quarter turn", says: ['(?i)left|clockwise|which']}
  - {say: "uh, clockwise I guess", by: [0, 0, 0, -90]}
  - {say: "nah scratch that, turn back", by: [0, 0, 0, 90]}
  - {say: "higher", by: [0, 0, 1, 0]}
  - {say: "yeah that's the spot"}
  - {say: "ok we're done, come on home", x: 0, y: 0}

- name: showing off to friends
  turns:
  - {say: "ok everyone watch this. take off to 4 metres", z: 4}
  - {say: "when I say showtime, climb two metres and turn around", says: ['(?i)showtime']}
  - {say: "showtime", by: [0, 0, 2, 180]}
  - {say: "tell them how high you are", says: ['\b(6|5\.9)']}
  - {say: "come down to 3 m", z: 3}
  - {say: "Priya wants to know how far the shed is", says: ['(?i)shed', '\d ?m']}
  - {say: "go and circle it at three metres", seconds: 8, flying: true}
  - {say: "no hang on, do the crate instead", seconds: 5, flying: true}
  - {say: "which one are you doing now?", seconds: 1, flying: true, says: ['(?i)crate']}
  - {say: "play some music while you're at it", seconds: 1, flying: true, says: ['(?i)can.?t|cannot|not |don.t|unable']}
  - {say: "ok freeze", flying: false}
  - {say: "what was that word I taught you?", says: ['(?i)showtime']}
  - {say: "show's over, fly home and land", x: 0, y: 0, z: 0}
