# An example: a description and its label, or a name and its answer.
string source
string target
