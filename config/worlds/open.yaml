# A furnished yard. Each object is a box: `at` is the middle of its base and `size` its extent in
# x, y and z, in metres. All stand 5 m or more from the x axis, so that a first flight hits nothing.
objects:
  - {name: table, at: [4, 6.5, 0], size: [1.8, 0.9, 0.75], colour: "#a9743f"}
  - {name: chair, at: [2.4, 6.5, 0], size: [0.5, 0.5, 0.9], colour: "#7a4f2a"}
  - {name: sofa, at: [-2, 7, 0], size: [2.2, 0.9, 0.8], colour: "#3f6fa9"}
  - {name: bookcase, at: [-5, 7.5, 0], size: [1.2, 0.4, 2], colour: "#5c3d21"}
  - {name: fridge, at: [7.5, 7, 0], size: [0.7, 0.7, 1.8], colour: "#e8ecef"}
  - {name: car, at: [9, -7.5, 0], size: [4.2, 1.8, 1.4], colour: "#c0392b"}
  - {name: shed, at: [16, 8, 0], size: [3, 4, 2.6], colour: "#8d99a6"}
  - {name: hedge, at: [0, -8, 0], size: [7, 1, 1.5], colour: "#2f7d3b"}
  - {name: crate, at: [15, -6, 0], size: [1, 1, 1], colour: "#d9a441"}
  - {name: lamp post, at: [-7, -6, 0], size: [0.15, 0.15, 4], colour: "#30343a"}
places:
  - {name: driveway, at: [9, -3.5, 1.5], yaw_deg: -90}
