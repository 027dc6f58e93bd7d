# Tools are installed here, and the tests in golden/e2e look for them here.
export DISCOGEN_TOOLS ?= $(CURDIR)/.tools
TOOLS := $(DISCOGEN_TOOLS)
ACTIONLINT_VERSION := v1.7.12
GOLANGCI_LINT_VERSION := v2.15.0
PULUMI_VERSION := v3.277.0
PULUMI_GCP_VERSION := 9.37.0

FUZZTIME ?= 10m

E2E := cd golden/e2e && go test -count=1
CHECK_JS := $(TOOLS)/node_modules/.bin/tsc --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2023 --lib es2023,dom,dom.iterable
SDK_TOOLS := $(TOOLS)/venv/.installed $(TOOLS)/node_modules/.installed
HOSTS := $(addprefix $(TOOLS)/bin/pulumi-language-,yaml java dotnet)
ENGINE_TOOLS := $(HOSTS) $(TOOLS)/java/.installed $(addprefix $(TOOLS)/bin/,pulumi bindyaml golangci-lint actionlint)

.PHONY: try guard generate test e2e corpus bench golden lint cross race fuzz tools

generate: ## Write this repository's package to out/
	go run ./cmd/discogen generate

# It uses the Pulumi CLI on PATH, and builds one only if there is none.
try: $(if $(shell command -v pulumi 2>/dev/null),,$(TOOLS)/bin/pulumi $(TOOLS)/bin/pulumi-language-yaml) ## Deploy a program with no account
	cd golden/e2e && PATH="$$PATH:$(TOOLS)/bin" go run ./try $(APIS)

test: $(SDK_TOOLS) ## Unit and golden tests, then the SDKs on the real Pulumi libraries
	go test ./...
	$(E2E) -timeout 20m ./sdk/... ./workflow/... ./standin/...

e2e: $(SDK_TOOLS) $(ENGINE_TOOLS) ## The provider and examples/ on the real engine, and pages in a real browser
	$(E2E) -timeout 25m ./engine/... ./browser/...

corpus: $(SDK_TOOLS) $(TOOLS)/bin/bindyaml $(TOOLS)/openapi/.installed ## Every real document, and the recorded traffic if it is at hand; slow
	$(E2E) -timeout 120m -p 1 ./corpus/...

bench: $(TOOLS)/bench/.installed ## Speed beside Pulumi's own generators; slow
	$(E2E) -timeout 120m -p 1 -run '^$$' -bench . -benchtime 1x ./bench/...

race: ## The unit and golden tests, and the stand-in's, under the race detector
	go test -race ./...
	$(E2E) -race ./standin/...

fuzz: ## Each fuzz test in turn, for FUZZTIME; slow
	git grep -oE '^func Fuzz[A-Za-z]+' -- '*_test.go' | while IFS=': ' read -r file _ name; do \
		go test "./$${file%/*}" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1x || exit; \
	done

guard: ## Fail on a breaking change since the last release that is not accepted
	go run ./cmd/discogen diff

golden: ## Refresh the expected output of golden/cases; read the difference before committing it
	go test ./golden -update

lint: $(SDK_TOOLS) $(TOOLS)/bin/golangci-lint
	$(TOOLS)/node_modules/.bin/oxlint --deny-warnings --ignore-pattern testdata templates/site templates/diff golden/e2e examples
	$(CHECK_JS) templates/site/*.js
	$(TOOLS)/venv/bin/ruff check --no-cache golden/e2e/engine examples
	$(TOOLS)/venv/bin/mypy --strict --cache-dir $(TOOLS)/mypy golden/e2e/engine/drivers
	$(CHECK_JS) templates/diff/*.js
	$(TOOLS)/venv/bin/ruff check --no-cache --target-version py310 golden/e2e/sdk/python golden/e2e/harness/pycheck
	$(TOOLS)/venv/bin/mypy --strict --cache-dir $(TOOLS)/mypy golden/e2e/harness/pycheck
	$(TOOLS)/bin/golangci-lint run ./...
	cd golden/e2e && $(TOOLS)/bin/golangci-lint run --config ../../.golangci.yaml ./...
	cd golden/e2e/toolchain/hosts && $(TOOLS)/bin/golangci-lint run --config ../../../../.golangci.yaml ./...

cross: ## The command and the provider's library compile for macOS and Windows
	GOOS=darwin GOARCH=arm64 go build ./...
	GOOS=windows GOARCH=amd64 go build ./...

tools: $(SDK_TOOLS) $(ENGINE_TOOLS)

$(TOOLS)/venv/.installed: golden/e2e/toolchain/requirements.txt
	python3 -m venv $(TOOLS)/venv
	$(TOOLS)/venv/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

$(TOOLS)/node_modules/.installed: golden/e2e/toolchain/package.json
	mkdir -p $(TOOLS) && cp $< $(TOOLS)/package.json
	cd $(TOOLS) && npm install --no-audit --no-fund --no-package-lock --loglevel=error
	touch $@

# Published OpenAPI documents. They fill 800 MB, so only corpus installs them.
$(TOOLS)/openapi/.installed: golden/e2e/toolchain/openapi/package.json
	mkdir -p $(@D) && cp $< $(@D)/package.json
	cd $(@D) && npm install --no-audit --no-fund --no-package-lock --ignore-scripts --loglevel=error
	touch $@

# Pulumi's official package, kept apart because ours has the same name.
$(TOOLS)/bench/.installed: golden/e2e/toolchain/package.json golden/e2e/toolchain/requirements.txt
	mkdir -p $(@D) && cp $< $(@D)/package.json
	cd $(@D) && npm install --no-audit --no-fund --no-package-lock --loglevel=error @pulumi/gcp@$(PULUMI_GCP_VERSION)
	python3 -m venv $(@D)/venv
	$(@D)/venv/bin/pip install --quiet --disable-pip-version-check --no-compile -c $(word 2,$^) pulumi-gcp==$(PULUMI_GCP_VERSION)
	touch $@

$(TOOLS)/bin/pulumi:
	cd golden/e2e && go build -o $@ \
		-ldflags "-X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=$(PULUMI_VERSION)" \
		github.com/pulumi/pulumi/pkg/v3/cmd/pulumi

$(TOOLS)/bin/pulumi-language-%:
	cd golden/e2e/toolchain/hosts && go build -o $@ -ldflags '-s -w' $$(go list tool | grep /$(@F))

$(TOOLS)/bin/bindyaml: golden/e2e/toolchain/hosts/bindyaml/main.go
	cd $(<D) && go build -o $@ -ldflags '-s -w'

$(TOOLS)/java/.installed: golden/e2e/toolchain/java/pom.xml
	rm -rf $(@D) && mkdir -p $(@D) && cp $< $(@D)/pom.xml
	cd $(@D) && mvn --quiet --batch-mode org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies -DoutputDirectory=.
	touch $@

$(TOOLS)/bin/actionlint:
	GOBIN=$(TOOLS)/bin go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(TOOLS)/bin/golangci-lint:
	GOBIN=$(TOOLS)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
