#include <mazeway/cell.hpp>

#include <ostream>

namespace mazeway {

std::string to_string(Cell cell) {
  return std::to_string(cell.row) + ',' + std::to_string(cell.col);
}

std::ostream& operator<<(std::ostream& out, Cell cell) {
  return out << '(' << to_string(cell) << ')';
}

}  // namespace mazeway
