graph [
  multigraph 1
  lessons_format 1
  node [
    id 0
    label "007"
  ]
  node [
    id 1
    label "Island"
  ]
  node [
    id 2
    label "&#21271;&#23736;"
  ]
  node [
    id 3
    label "Alone"
  ]
  edge [
    source 0
    target 0
    key 0
    weight 3.0
  ]
  edge [
    source 0
    target 1
    key 0
    weight 1.0
  ]
  edge [
    source 1
    target 2
    key 0
    weight 2.5
  ]
  edge [
    source 1
    target 2
    key 1
    weight 4.0
  ]
]
