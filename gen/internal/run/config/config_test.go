package config

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

func TestFaultsOfTheFileAsAWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	for content, want := range map[string]string{
		"package: acme\nsources: redis": "discogen.yaml:1:1: the file needs the line `version: 1`",
		"version: 2\nlater: true": "discogen.yaml:1:1: this file has version 2, and this discogen " +
			"reads up to 1: upgrade discogen",
		strings.Repeat("#", yamlfile.MaxBytes+1): "read discogen.yaml: larger than the limit of 1 MiB",
	} {
		if err := os.WriteFile(File, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		_, problems, err := Read(File)
		if got := fmt.Sprint(errors.Join(err, problems.Err())); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestValuesThatNoSDKCouldCarryAreRefused(t *testing.T) {
	sound := Package{
		Name: "acme-2", Version: "v1.2.0-rc.1+b", NpmName: "@acme/cloud", PythonName: "acme",
		GoImportPath: "example.com/a/v2",
		License:      "(MIT OR Apache-2.0)", Repository: "https://example.com/a",
		PluginDownloadURL: "github://api.github.com/a/b",
		JavaBasePackage:   "io.newco.in_2", DotnetRootNamespace: "NewCo.Cloud", Description: "Über\n<all> & more\n",
	}
	if err := sound.Check(); err != nil {
		t.Error(err)
	}
	for _, p := range []Package{
		{Name: "Acme"}, {Name: "pulumi"}, {Name: strings.Repeat("a", 65)}, {Version: "1.2"}, {NpmName: "@Acme"},
		{PythonName: "a-b"},
		{PythonName: "pulumi"}, {PythonName: "acme_"}, {PythonName: "class"},
		{GoImportPath: "a b"}, {License: `"`}, {Repository: "example.com"}, {PluginDownloadURL: `https://a/"`},
		{JavaBasePackage: "com.new"}, {JavaBasePackage: "com.a."}, {DotnetRootNamespace: "new"},
		{DisplayName: "a\x1b"}, {Publisher: "\x00"}, {Description: "\a"}, {Keywords: []Word{{Text: " "}}},
		{LogoURL: "logo.svg"}, {Homepage: "javascript://a/%0aalert(1)"},
	} {
		if p.Check() == nil {
			t.Errorf("%+v passes", p)
		}
	}
}
