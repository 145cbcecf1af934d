# How the listener is getting on with one press of Talk.
string id
string text  # The words so far.
bool is_final
string missed  # Why nothing was passed on: no_speech, cancelled, torn, too_long or too_late.
