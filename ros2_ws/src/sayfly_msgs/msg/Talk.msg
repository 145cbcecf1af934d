# A piece of what is said while a talk key is held, from a microphone that is not the listener's.
uint8 MORE=0
uint8 RELEASED=1
uint8 CANCELLED=2

string id  # Of the press. The id of what is heard begins with it.
string sender  # As in Heard.
uint64 tick  # Of the last State seen at the press.
uint32 sequence  # From zero. With a piece missing, only "stop" is heard.
uint32 rate  # From 8,000 to 192,000 samples a second.
int16[] samples  # One channel.
uint8 ending
