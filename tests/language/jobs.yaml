# Each sentence with steps that fly the same path, from a hover 3 m over the origin of the default world.
# Model-written and model-labelled.
fly 6 m at 30 degrees to the left: [{action: goto_point, x_m: 5.196, y_m: 3}]
go north-west 3 m: [{action: goto_point, x_m: -2.121, y_m: 2.121}]
climb 5 m on a 20 degree slope: [{action: goto_point, x_m: 4.698, z_m: 4.71}]
move back 4 m while climbing 2 m: [{action: goto_point, x_m: -4, z_m: 5}]
go forward 5 m while turning left 90 degrees:
- {action: together, steps: [{action: forward, distance_m: 5}, {action: turn_left, angle_deg: 90}]}
move forward 2 m in world axes: [{action: north, distance_m: 2}]
go to x 3, y -2, z 4: [{action: goto_point, x_m: 3, y_m: -2, z_m: 4}]
turn right to face north: [{action: turn_right, angle_deg: 270}]
face the car: [{action: look_at, place: car}]
go forward 6 m and keep facing the car:
- {action: look_at, place: car, keep: true}
- {action: forward, distance_m: 6}
hover 3 m above the shed: [{action: goto, place: shed, relation: above, distance_m: 3}]
go to the north side of the car: [{action: goto, place: car, relation: north}]
go to the car but stop 3 m short: [{action: goto, place: car, relation: front, distance_m: 3}]
pass the crate on the left: [{action: goto, place: crate, relation: pass_left}]
land beside the table: [{action: goto, place: table, relation: beside}, {action: land}]
visit the car, the crate and the shed:
- {action: goto, place: car}
- {action: goto, place: crate}
- {action: goto, place: shed}
go to the shed by way of the car, and come back:
- {action: goto, place: car}
- {action: goto, place: shed}
- {action: return_home}
go to the lamp post and keep away from the hedge:
- {action: avoid, place: hedge}
- {action: goto, place: lamp post}
circle the shed at 5 m, twice, anticlockwise:
- {action: orbit, place: shed, radius_m: 5, laps: 2, direction: anticlockwise}
go half way round the crate: [{action: orbit, place: crate, laps: 0.5}]
fly a 4 by 2 m rectangle: [{action: shape, kind: rectangle, size_m: 4, width_m: 2}]
Fly a 4 m square. Keep the nose pointing north.: [{action: shape, kind: square, size_m: 4, heading_deg: 0}]
fly a figure of eight with a radius of 2 m: [{action: shape, kind: figure_of_eight, radius_m: 2}]
cover 10 by 4 m in lanes 2 m apart: [{action: survey, length_m: 10, width_m: 4, spacing_m: 2}]
survey the shed from 3 m above: [{action: survey, place: shed, distance_m: 3}]
photograph the crate from all sides: [{action: photograph, place: crate, sides: 4}]
fly forward 12 m and take a photo every 3 m:
- {action: together, every_m: 3, steps: [{action: forward, distance_m: 12}, {action: photo}]}
patrol the car and the table for one minute:
- {action: until, after_s: 60, steps: [{action: goto, place: car}, {action: goto, place: table}]}
keep circling the crate until I say stop: [{action: repeat, steps: [{action: orbit, place: crate}]}]
when the battery is under 50%, come home:
- {action: when, battery_below_percent: 50, steps: [{action: return_home}]}
if you are above 2 m, descend 1 m: [{action: down, distance_m: 1}]
