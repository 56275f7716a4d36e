# A thin layer over CMakePresets.json that also installs the packages which each job needs.

NEED := scripts/install-packages
CONFIGURE := cmake >/dev/null --preset
BUILD := cmake --build --preset
JOBS := $(shell getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(JOBS)
export CTEST_PARALLEL_LEVEL ?= $(JOBS)

.PHONY: all demo test bench lint fuzz package clean

all:
	@$(NEED) build
	@$(CONFIGURE) release
	@$(BUILD) release --target mazeway

demo: all
	build/release/mazeway solve examples/mazes/demo.txt
	build/release/mazeway solve examples/mazes/demo.txt -o build/solved.png

test:
	@$(NEED) build test
	@$(CONFIGURE) release -DMAZEWAY_TESTS=ON
	@$(BUILD) release
	ctest --preset release

bench:
	@$(NEED) build bench
	@$(CONFIGURE) release -DMAZEWAY_BENCH=ON
	@$(BUILD) release --target bench

lint:
	@$(NEED) build test bench lint
	@scripts/lint

FUZZ_SECONDS ?= 600
fuzz:
	@$(NEED) build test fuzz
	@$(CONFIGURE) fuzz -DMAZEWAY_FUZZ_SECONDS=$(FUZZ_SECONDS)
	@$(BUILD) fuzz --target fuzz

package: all
	@$(NEED) package
	cd build/release && cpack

clean:
	rm -rf build
