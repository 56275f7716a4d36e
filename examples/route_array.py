import numpy as np

import mazeway

walls = np.zeros((5, 9), dtype=bool)
walls[:4, 4] = True
maze = mazeway.Maze(walls=walls)

router = mazeway.Router(maze, moves=8)
print(router.route((0, 0), (0, 8)))  # an N x 2 array of rows and columns
maze.close((4, 4))
print(router.route((0, 0), (0, 8)))  # None: the way is shut
