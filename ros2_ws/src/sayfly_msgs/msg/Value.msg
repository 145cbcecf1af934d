# A quantity, and the characters of the text that it came from.
string name
float64 value
uint32 start
uint32 end
