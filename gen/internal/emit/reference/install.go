package reference

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// InstallSDK is the command that adds a language's SDK to a project. YAML has none.
func InstallSDK(pkg *model.Header, language snippet.Language) string {
	switch language {
	case snippet.TypeScript:
		return "npm install " + comment.ShellWord(pkg.NpmName+"@"+pkg.Version)
	case snippet.Python:
		return "pip install " + comment.ShellWord(strings.ReplaceAll(pkg.PythonName, "_", "-")+"=="+pkg.Version)
	case snippet.Go:
		return "go get " + comment.ShellWord(pkg.GoImportPath+"@v"+pkg.Version)
	}
	return ""
}

// InstallPlugin is the command that installs the provider: from its server, or else from an archive.
func InstallPlugin(pkg *model.Header) string {
	command := "pulumi plugin install resource " + pkg.Name + " " + comment.ShellWord(pkg.Version)
	if pkg.PluginDownloadURL == "" {
		return command + " --file ARCHIVE.tar.gz"
	}
	return command + " --server " + comment.ShellWord(pkg.PluginDownloadURL)
}

// Settings returns the provider's settings, and the commands that set one of them, and a secret one.
func Settings(index *model.Index) (settings *Fields, commands string) {
	settings = &Fields{Anchor: "Provider", List: index.Settings(), owner: comment.OfProvider}
	var plain, secret string
	for _, f := range settings.List {
		command := "pulumi config set " + index.Name + ":" + f.Name
		switch {
		case f.Type.Kind != model.KindString:
		case f.Secret && secret == "":
			secret = command + " --secret"
		case !f.Secret && (plain == "" || f.Name == "project"):
			plain = command + " VALUE"
		}
	}
	return settings, strings.TrimSpace(plain + "\n" + secret)
}
