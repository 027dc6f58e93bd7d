// Package measure times programs for the benchmarks.
package measure

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// Sources is what the benchmarks generate. BENCH_SOURCES can name a smaller set, to try them out.
func Sources() []string { return strings.Fields(cmp.Or(os.Getenv("BENCH_SOURCES"), "google-cloud")) }

// Largest is the API that the benchmarks edit and multiply.
// BENCH_API can name another of the Sources, with its version.
func Largest() string { return cmp.Or(os.Getenv("BENCH_API"), "compute:v1") }

// Cost is what a piece of work took.
type Cost struct {
	Wall, CPU time.Duration
	// PeakMB is the most memory that a program held. Linux starts it from the parent's peak, so a
	// benchmark that needs much memory itself belongs in a package where none reports this.
	PeakMB float64
}

// Plus is the cost of doing one thing after the other.
func (c Cost) Plus(d Cost) Cost { return Cost{c.Wall + d.Wall, c.CPU + d.CPU, max(c.PeakMB, d.PeakMB)} }

// Command runs a program that has to succeed.
func Command(b *testing.B, dir string, env []string, program string, args ...string) Cost {
	b.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	start := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	state := cmd.ProcessState
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		peak /= 1024
	}
	return Cost{time.Since(start), state.UserTime() + state.SystemTime(), peak}
}

// Call times work done in this process.
func Call(b *testing.B, work func()) Cost {
	b.Helper()
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	runtime.GC()
	start, before := time.Now(), used()
	work()
	return Cost{Wall: time.Since(start), CPU: used() - before}
}

// Best returns the quickest of several tries.
func Best(tries int, try func() Cost) Cost {
	costs := make([]Cost, tries)
	for i := range costs {
		costs[i] = try()
	}
	return Quickest(costs)
}

// Quickest returns the cost with the least wall time.
func Quickest(costs []Cost) Cost {
	return slices.MinFunc(costs, func(a, b Cost) int { return cmp.Compare(a.Wall, b.Wall) })
}

// GenerateArgs is the command line that generates the Sources, with more flags if need be.
func GenerateArgs(flags ...string) []string {
	return slices.Concat([]string{"generate", "--package", "gcp"}, Sources(), flags)
}

// Cold runs a command in dir that writes to out, which is first removed, and is left for the caller.
func Cold(b *testing.B, dir, out, program string, args ...string) Cost {
	b.Helper()
	Remove(b, out)
	return Command(b, dir, nil, program, append(args, "--out", out)...)
}

// Remove deletes a folder, and lets the disk settle so that the next measurement does not pay for it.
func Remove(b *testing.B, dir string) {
	b.Helper()
	if err := os.RemoveAll(dir); err != nil {
		b.Fatal(err)
	}
	syscall.Sync()
}

// Workspace returns a new folder that is a Go module, as a provider's repository is.
func Workspace(b *testing.B) string {
	b.Helper()
	dir := b.TempDir()
	harness.GoModule(b, dir, harness.GoProgram)
	return dir
}

// Report gives a cost under a name.
func Report(b *testing.B, name string, c Cost) {
	b.ReportMetric(0, "ns/op") // leaves out the time of the whole benchmark, which means nothing
	b.ReportMetric(c.Wall.Seconds(), name+"-s")
	b.ReportMetric(c.CPU.Seconds(), name+"-cpu-s")
	if c.PeakMB > 0 {
		b.ReportMetric(c.PeakMB, name+"-MB")
	}
}

// Ratio gives how many times as long the first took as the second.
func Ratio(b *testing.B, name string, first, second Cost) {
	b.ReportMetric(first.Wall.Seconds()/second.Wall.Seconds(), "x-"+name)
	b.ReportMetric(first.CPU.Seconds()/second.CPU.Seconds(), "x-"+name+"-cpu")
}
