-- The levels, in order. # is a wall, . is floor, o is a mark, C is a crate and R is the robot.
return {
    { name = "FIRST DAY", fewest = 5, map = [[
  #####
###...#
#o.C.R#
###.C.#
  #.o.#
  #####
]] },
    { name = "ONE AT A TIME", fewest = 14, map = [[
 ######
##....##
#......#
#.RCCoo#
#......#
########
]] },
    { name = "ROUND THE CORNER", fewest = 13, map = [[
########
#...#R.#
#.C..C.#
#o##...#
#...o..#
########
]] },
    { name = "THE ISLAND", fewest = 19, map = [[
  ######
###ooC.###
#..C##...#
#..CR....#
###oCo.###
  ######
]] },
    { name = "THE BACK ROOM", fewest = 33, map = [[
########
#...#.R#
#...CC.#
#.##...#
#.oo...#
########
]] },
    { name = "THE LONG WAY", fewest = 42, map = [[
#########
#...#...#
#.RC....#
##o###.C#
 #..C..o#
 #o..####
 #####
]] },
}
