# What the reader answers when it has no plan. {} marks what it fills in.
replies:
  no_match: I did not understand that.
  no_match_text: I did not understand {text}.
  not_an_order: I cannot make a flight order of {text}.
  ask: Ask 'what can I say?'
  no_match_part: I did not understand {part}, so I fly none of it.
  about: "About {part}: {reply}"
  did_you_mean: Did you mean {plan}?
  negated: "Understood: I will not do that."
  unsupported: I cannot do that.
  unsupported_text: I cannot do {text}.
  odd: I cannot do {words}, so I fly none of it.
  sight: That needs eyes. I know only the objects that I am told of.
  foreign: I understand only English.
  no_answer: I cannot answer that.
  whole_order: Say the whole order.
  on_its_own: Say {part} on its own, or give the whole order.
  too_many_steps: That is {count} steps. The limit is {limit}.
  too_many_words: The limit is {limit} words.
  motors_stay_on: "I never cut the motors in flight: the drone would fall. Hovering. Say 'land'."
  hovering: Hovering.
  release: You have control.
  engage: I have control.
  help: >-
    Try: take off; go forward three feet; climb to two meters; turn left 45 degrees; fly a 3 m square;
    circle the shed; take a photo; how is the battery; come home; land. Join steps with 'then'.
  which_turn: Left or right?
  which_way: Which way?
  which_height: To what height?
  which_speed: What speed?
  which_heading: Which heading?
  which_place: Which object or place?
  which_shape: Which shape?
  which_point: Give the point as x, y and z, or as a latitude and a longitude.
  which_name: What shall I call it?
  name_it: Give it a name, as in 'save that as the evening round'.
  none_to_save: There is no plan to save yet.
  only_stopped: Hovering, and doing none of the rest. Within a plan, put 'then' before a stop word.
  how_many: How many {unit}?
  how_much: How much?
  with_a_choice: "Say it again with one of these: {options}."
  with_a_place: Say it again with the name of an object or a place.
  how_far: How far?
  how_often: How often? Say 'every 3 m' or 'every 2 s'.
  how_long: For how long, or on which flight?
  two_sides: Give both sides, as in '4 by 2 meters'.
  radius_or_width: That may be the radius or the diameter.
  times_in_all: That may count the first time or not.
  no_unit: I heard no unit.
  no_amount: I did not catch the amount. How much?
  out_of_range: That amount is zero, or far out of range.
  bad_heading: Which heading, from 0 to 360?
  bad_clock: Give a clock position from 1 to 11.
  bad_count: Give one whole number of times.
  stray: I heard {amount}, which does not fit that order. Say it again.
  distance_or_time: Give a distance or a time, not both.
  turn_in_degrees: A turn is in degrees. To slide, say 'move'.
  turn_by_or_to: Turn by that much, or to that heading? Say which.
  same_amount: Say the amount again.
  opposites: I heard opposite directions. Say one.
  one_of_them: I cannot choose for you. Say one of them.
  condition: A condition can be only on the battery, the height, the time or the distance flown.
  no_scope: I cannot tell which steps that applies to. Say it in a sentence of its own.
  not_together: I cannot do those at the same time. Put 'then' between them.
  name_taken: "{name} already has a meaning. Choose another name."
  no_such_place: I know of no {name} here.
  only_a_keep_out: A keep-out holds for one plan only, so give it with the moves.
  own_amount: That action does not take that amount.
# The set answers to a question, for a button each.
answers:
  which_turn: [left, right]
  which_way: [forward, back, left, right, up, down]
  which_heading: [north, east, south, west]
