# Folds viewer/ into one page, and compiles that into mazeway::io.
function(mazeway_embed_viewer)
  set(folder ${mazeway_SOURCE_DIR}/viewer)
  # Each module follows those that it imports.
  set(modules recording.js maze.js replay.js words.js page.js axis.js overview.js maze_view.js
    stack_view.js main.js)

  set(script "")
  foreach(module IN LISTS modules)
    file(READ ${folder}/${module} text)
    string(REGEX REPLACE "\nimport [^;]*;" "" text "\n${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND script "${text}")
  endforeach()
  file(READ ${folder}/style.css style)
  file(READ ${folder}/index.html page)
  string(REPLACE [[<link rel="stylesheet" href="style.css">]] "<style>\n${style}</style>"
    page "${page}")
  string(REPLACE [[ src="main.js">]] ">${script}" page "${page}")

  set(source ${mazeway_BINARY_DIR}/generated/viewer_page.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
// Made from viewer/ by cmake/viewer.cmake.
#include "write/trace.hpp"

std::string_view mazeway::viewer_page() { return R"viewer(@page@)viewer"; }
]])
  target_sources(mazeway_io PRIVATE ${source})

  list(APPEND modules index.html style.css)
  list(TRANSFORM modules PREPEND ${folder}/)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules})
endfunction()

mazeway_embed_viewer()
