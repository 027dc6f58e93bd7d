package config

import (
	"cmp"
	"errors"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

var (
	nameForm    = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	npmForm     = regexp.MustCompile(`^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$`)
	pythonForm  = regexp.MustCompile(`^[A-Za-z](\w*[A-Za-z0-9])?$`)
	licenseForm = regexp.MustCompile(`^[\w.+() :-]*$`)
	javaForm    = regexp.MustCompile(`^[a-z][a-z0-9_]*(\.[a-z_][a-z0-9_]*)*$`)
	dotnetForm  = regexp.MustCompile(`^[A-Z]\w*(\.[A-Z]\w*)*$`)
	// javaKeyword finds a part of a package's name that Java keeps for itself.
	javaKeyword = regexp.MustCompile(`\b(_|abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|` +
		`default|do|double|else|enum|extends|false|final|finally|float|for|goto|if|implements|import|instanceof|int|` +
		`interface|long|native|new|null|package|private|protected|public|return|short|static|strictfp|super|switch|` +
		`synchronized|this|throw|throws|transient|true|try|void|volatile|while)\b`)
)

const maxNameLength = 64

// Check returns every fault of the block. A value that is left out is no fault.
func (p Package) Check() error {
	var faults []error
	check := func(key, value string, valid bool, want string) {
		if value != "" && !valid {
			faults = append(faults, At(p.Pos, "the package's %s %q is not %s", key, value, want))
		}
	}
	version := "v" + strings.TrimPrefix(p.Version, "v")
	check("name", p.Name, nameForm.MatchString(p.Name),
		"made of lower-case letters, digits and hyphens, with a letter first")
	check("name", p.Name, len(p.Name) <= maxNameLength, "within the limit of 64 characters")
	check("name", p.Name, p.Name != "pulumi", "free: Pulumi itself uses it")
	check("version", p.Version, semver.IsValid(version) && semver.Canonical(version)+semver.Build(version) == version,
		"a semantic version, such as 1.2.0")
	check("npmName", p.NpmName, npmForm.MatchString(p.NpmName), "a name that npm takes, such as @acme/cloud")
	check("pythonName", p.PythonName, pythonForm.MatchString(p.PythonName) && !naming.IsKeyword(p.PythonName),
		"a name that Python can import, such as pulumi_acme")
	check("pythonName", p.PythonName, p.PythonName != "pulumi", "free: Pulumi itself uses it")
	check("goImportPath", p.GoImportPath, module.CheckImportPath(p.GoImportPath) == nil, "a Go import path")
	check("license", p.License, licenseForm.MatchString(p.License), "an SPDX expression, such as Apache-2.0")
	check("repository", p.Repository, isURL(p.Repository), "a URL")
	check("pluginDownloadUrl", p.PluginDownloadURL, isURL(p.PluginDownloadURL), "a URL")
	check("javaBasePackage", p.JavaBasePackage,
		javaForm.MatchString(p.JavaBasePackage) && !javaKeyword.MatchString(p.JavaBasePackage),
		"a Java package in lower case, such as com.example")
	check("dotnetRootNamespace", p.DotnetRootNamespace, dotnetForm.MatchString(p.DotnetRootNamespace),
		"a .NET namespace whose parts start with capitals, such as Example.Cloud")
	const text, web = "plain text", "an http or https URL"
	check("displayName", p.DisplayName, isText(p.DisplayName), text)
	check("publisher", p.Publisher, isText(p.Publisher), text)
	check("description", p.Description, isText(p.Description), text)
	check("logoUrl", p.LogoURL, isWebURL(p.LogoURL), web)
	check("homepage", p.Homepage, isWebURL(p.Homepage), web)
	for _, keyword := range p.Keywords {
		if oneLine(keyword.Text) == "" || !isText(keyword.Text) {
			faults = append(faults, At(keyword.Pos, "the keyword %q is not %s", keyword.Text, text))
		}
	}
	return errors.Join(faults...)
}

// oneLine undoes the wrapping of a YAML block.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func isText(text string) bool { return !strings.ContainsFunc(oneLine(text), unicode.IsControl) }

func isWebURL(text string) bool {
	return isURL(text) && (strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://"))
}

func isURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && u.Scheme != "" && u.Host != "" && !strings.ContainsAny(text, " \"'<>`\\")
}

// Header fills in the defaults, for a package that is written to the folder out.
func (p Package) Header(out string) model.Header {
	return model.Header{
		Name:       p.Name,
		Version:    cmp.Or(strings.TrimPrefix(p.Version, "v"), "0.1.0"),
		NpmName:    cmp.Or(p.NpmName, "@pulumi/"+p.Name),
		PythonName: cmp.Or(p.PythonName, "pulumi_"+strings.ReplaceAll(p.Name, "-", "_")),
		GoImportPath: cmp.Or(p.GoImportPath, importPath(filepath.Join(out, "go")),
			"example.com/pulumi-"+p.Name+"/go"),
		License:             p.License,
		Repository:          p.Repository,
		PluginDownloadURL:   p.PluginDownloadURL,
		JavaBasePackage:     p.JavaBasePackage,
		DotnetRootNamespace: p.DotnetRootNamespace,
		About:               p.about(),
	}
}

func (p Package) about() model.About {
	about := model.About{
		DisplayName: oneLine(p.DisplayName), Publisher: oneLine(p.Publisher), Description: oneLine(p.Description),
		LogoURL: p.LogoURL, Homepage: p.Homepage,
	}
	for _, keyword := range p.Keywords {
		about.Keywords = append(about.Keywords, oneLine(keyword.Text))
	}
	return about
}

// MissingMajorSuffix returns the "/v2" or the like that the version calls for, if the Go import path lacks it.
func MissingMajorSuffix(h model.Header) string {
	major := semver.Major("v" + h.Version)
	if major == "v0" || major == "v1" || strings.Contains(h.GoImportPath+"/", "/"+major+"/") {
		return ""
	}
	return "/" + major
}

// NameFor makes a package's name from an API's.
func NameFor(api string) string {
	name := strings.TrimLeft(regexp.MustCompile(`[^a-z0-9]`).ReplaceAllString(strings.ToLower(api), ""), "0123456789")
	if name == "" || name == "pulumi" {
		return "api"
	}
	return name[:min(len(name), maxNameLength)]
}
