import mazeway

maze = mazeway.load("mazes/small.txt")
solution = mazeway.solve(maze)
print(solution.steps, "steps")
mazeway.save("solved.png", solution)
