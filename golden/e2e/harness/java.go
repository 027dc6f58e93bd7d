package harness

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// JavaLibraries returns the jars of Pulumi's Java library, and of all that it needs.
func JavaLibraries(t testing.TB) []string {
	t.Helper()
	jars, _ := filepath.Glob(filepath.Join(Tool(t, "java"), "*.jar"))
	return jars
}

// CompileJava compiles the sources in and below dir, and returns a new folder with the classes.
func CompileJava(t testing.TB, dir string) string {
	t.Helper()
	var sources strings.Builder
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".java" {
			sources.WriteString(`"` + path + "\"\n")
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	list, classes := filepath.Join(t.TempDir(), "sources"), t.TempDir()
	Write(t, list, sources.String())
	Run(t, dir, nil, "javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none", "-d", classes,
		"-classpath", strings.Join(JavaLibraries(t), string(filepath.ListSeparator)), "@"+list)
	return classes
}
