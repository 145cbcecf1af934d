# "Go to" one of these is no order to fly, unless the world has something of that name.
# Model-written.
- song track album playlist tune music episode chapter verse channel station podcast video movie film
- page menu setting option tab app website site link email inbox folder file account profile
- calendar list mode default voicemail section paragraph item question topic subject
- sleep bed work school college church war court jail prison hell heaven town waste pieces plan
- meeting lunch dinner breakfast class practice party concert wedding interview appointment
- normal beginning end top bottom middle limit maximum max minimum trouble effort business basics
- past future present idea reason speed altitude height level heading angle direction distance
