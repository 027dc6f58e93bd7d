package published_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
)

const (
	digitalocean = "digitalocean.com"
	stripe       = "stripe.com"
	twilio       = "twilio.com/api"
	kubernetes   = "kubernetes.io"
)

var (
	makers     = &engine.Package{Folder: "published", Name: "makers", Args: []string{"--emit", "provider"}}
	addSources sync.Once
)

// play runs a life against a server of the document at a path.
func play(t *testing.T, document string, kinds []kind, story life) {
	api := newServer(t, document, kinds)
	addSources.Do(func() {
		makers.Args = append(makers.Args, harness.GitHub(t))
		for _, name := range []string{digitalocean, stripe, twilio, kubernetes} {
			makers.Args = append(makers.Args, harness.Published(t, name))
		}
	})
	story.run(t, makers, api)
}

// byID places an item by its id, under a path that the parameters fill.
func byID(format string, params ...string) func(object, map[string]string) string {
	return func(item object, parent map[string]string) string {
		var values []any
		for _, name := range params {
			values = append(values, parent[name])
		}
		return fmt.Sprintf(format, append(values, item["id"])...)
	}
}

// byTextID is byID for a server that writes its numbers into a field in some format.
func byTextID(field, spelling, format string, params ...string) func(object, map[string]string) string {
	return func(item object, parent map[string]string) string {
		if number, isNew := item["id"].(int); isNew {
			item["id"] = fmt.Sprintf(spelling, number)
		}
		item[field] = item["id"]
		return byID(format, params...)(item, parent)
	}
}

func TestGitHub(t *testing.T) {
	const repo, team = "/repos/acme/site", "/orgs/acme/teams/"
	const hook, protection = repo + "/hooks/5350203", repo + "/branches/main/protection"
	byName := func(item object, _ map[string]string) string {
		item["owner"] = object{"login": "acme"}
		return fmt.Sprint("/repos/acme/", item["name"])
	}
	bySlug := func(item object, _ map[string]string) string {
		item["slug"] = strings.ToLower(strings.ReplaceAll(item["name"].(string), " ", "-"))
		return fmt.Sprint(team, item["slug"])
	}
	play(t, harness.GitHub(t), []kind{
		{collection: "/orgs/{org}/repos", item: "/repos/{owner}/{repo}", place: byName},
		{collection: "/orgs/{org}/teams", item: "/orgs/{org}/teams/{team_slug}", place: bySlug},
		{
			collection: "/repos/{owner}/{repo}/hooks", item: "/repos/{owner}/{repo}/hooks/{hook_id}",
			place: byID("/repos/%s/%s/hooks/%v", "owner", "repo"),
		},
		{
			item:  "/repos/{owner}/{repo}/branches/{branch}/protection",
			place: func(object, map[string]string) string { return protection },
		},
	}, life{
		resources: []declared{
			{"repo", "github/repo:Repo", `{"org":"acme","name":"site","description":"Old","deletionPolicy":"DELETE",
				"defaultBranch":"trunk"}`,
				`{"description":"New","private":true}`},
			{"team", "github/orgTeam:OrgTeam", `{"org":"acme","name":"Night Shift","deletionPolicy":"DELETE"}`,
				`{"name":"Day Shift"}`},
			{"hook", "github/repoHook:RepoHook",
				`{"owner":"acme","repo":"@repo.name","events":["push"],"config":{"url":"https://example.com/hook"}}`,
				`{"events":["push","issues"]}`},
			{"protection", "github/protection:Protection",
				`{"owner":"acme","repo":"@repo.name","branch":"main","enforceAdmins":true,
				"requiredStatusChecks":{"strict":true,"contexts":["build"]}}`,
				`{"requiredStatusChecks":{"strict":false}}`},
		},
		created: []string{
			"POST /orgs/acme/repos", "POST /orgs/acme/teams", "POST " + repo + "/hooks", "PUT " + protection,
			"PATCH " + repo, // only that takes default_branch
		},
		updated: []string{"PATCH " + repo, "PATCH " + team + "night-shift", "PATCH " + hook, "PUT " + protection},
		drift:   func(items map[string]object) { items[repo]["description"] = "Drifted" },
		mended:  "PATCH " + repo,
		// Answers wrap enforce_admins in an object.
		afterImport: engine.Changes{"update": 1}, unread: []string{"PUT " + protection},
		deleted: []string{"DELETE " + repo, "DELETE " + team + "day-shift", "DELETE " + hook, "DELETE " + protection},
	})
}

func TestDigitalOcean(t *testing.T) {
	const key, droplet = "/v2/account/keys/5350201", "/v2/droplets/5350202"
	const record = "/v2/domains/example.com/records/5350203"
	const database = "/v2/databases/9cc10173-e9ea-4176-9dbc-000005350204"
	cluster := byTextID("id", "9cc10173-e9ea-4176-9dbc-%012d", "/v2/databases/%v")
	play(t, harness.Published(t, digitalocean), []kind{
		{"/v2/account/keys", "/v2/account/keys/{ssh_key_identifier}", byID("/v2/account/keys/%v"), "ssh_key"},
		{"/v2/droplets", "/v2/droplets/{droplet_id}", func(item object, parent map[string]string) string {
			item["status"], item["size_slug"] = "active", item["size"]
			return byID("/v2/droplets/%v")(item, parent)
		}, "droplet"},
		{item: "/v2/droplets/{droplet_id}/actions", envelope: "action"},
		{item: "/v2/actions/{action_id}", envelope: "action"},
		{
			"/v2/domains/{domain_name}/records", "/v2/domains/{domain_name}/records/{domain_record_id}",
			byID("/v2/domains/%s/records/%v", "domain_name"), "domain_record",
		},
		{"/v2/databases", "/v2/databases/{database_cluster_uuid}", func(item object, parent map[string]string) string {
			item["status"] = "online"
			return cluster(item, parent)
		}, "database"},
		{"/v2/databases", "/v2/databases/{database_cluster_uuid}/resize", cluster, "database"},
	}, life{
		resources: []declared{
			{"key", "digitalocean/key:Key", `{"name":"old","publicKey":"ssh-ed25519 AAAA"}`, `{"name":"new"}`},
			{"droplet", "digitalocean/droplet:Droplet",
				`{"name":"web","region":"ams3","size":"s-1vcpu-1gb","image":"debian-12-x64",
				"deletionPolicy":"DELETE","allowStoppingForUpdate":true}`, `{"name":"www","size":"s-2vcpu-2gb"}`},
			{"record", "digitalocean/record:Record",
				`{"domainName":"example.com","type":"A","name":"www","data":"192.0.2.1"}`, `{"data":"192.0.2.2"}`},
			{"database", "digitalocean/database:Database", `{"name":"db","engine":"pg","numNodes":1,"region":"ams3",
				"size":"db-s-1vcpu-1gb","deletionPolicy":"DELETE"}`, `{"numNodes":2}`},
		},
		created: []string{
			"POST /v2/account/keys", "POST /v2/droplets", "POST /v2/domains/example.com/records", "POST /v2/databases",
		},
		updated: append([]string{"PUT " + key, "PATCH " + record, "PUT " + database + "/resize"},
			slices.Repeat([]string{"POST " + droplet + "/actions"}, 4)...), // off, rename, resize and on
		drift:       func(items map[string]object) { items[record]["data"] = "192.0.2.9" },
		mended:      "PATCH " + record,
		afterImport: engine.Changes{"update": 1},
		deleted:     []string{"DELETE " + key, "DELETE " + droplet, "DELETE " + record, "DELETE " + database},
	})
}

func TestStripe(t *testing.T) {
	const product, price = "/v1/products/prod_5350201", "/v1/prices/price_5350202"
	const endpoint = "/v1/webhook_endpoints/we_5350203"
	play(t, harness.Published(t, stripe), []kind{
		{collection: "/v1/products", item: "/v1/products/{id}", place: byTextID("id", "prod_%d", "/v1/products/%v")},
		{collection: "/v1/prices", item: "/v1/prices/{price}", place: byTextID("id", "price_%d", "/v1/prices/%v")},
		{
			collection: "/v1/webhook_endpoints", item: "/v1/webhook_endpoints/{webhook_endpoint}",
			place: byTextID("id", "we_%d", "/v1/webhook_endpoints/%v"),
		},
	}, life{
		resources: []declared{
			{"product", "stripe/product:Product", `{"name":"Tea","description":"Green","metadata":{"a":"1","b":"2"}}`,
				`{"name":"Coffee","description":null,"metadata":{"b":null}}`},
			{"price", "stripe/price:Price",
				`{"product":"@product.apiId","currency":"eur","unitAmount":450,"recurring":{"interval":"month"}}`,
				`{"nickname":"Monthly"}`},
			{"endpoint", "stripe/webhookEndpoint:WebhookEndpoint",
				`{"url":"https://example.com/hook","enabledEvents":["charge.failed"],"metadata":{"a":"1","b":"2"}}`,
				`{"enabledEvents":["charge.failed","charge.succeeded"],"metadata":{"b":null}}`},
		},
		created: []string{"POST /v1/products", "POST /v1/prices", "POST /v1/webhook_endpoints"},
		updated: []string{"POST " + product, "POST " + price, "POST " + endpoint},
		drift:   func(items map[string]object) { items[product]["name"] = "Drifted" },
		mended:  "POST " + product,
		deleted: []string{"DELETE " + product, "DELETE " + endpoint},
		kept:    []string{price},
	})
}

func TestTwilio(t *testing.T) {
	const sid, accounts = "AC00000000000000000000000000000001", "/2010-04-01/Accounts/"
	const application = accounts + sid + "/Applications/AP00000000000000000000000005350201.json"
	const queue = accounts + sid + "/Queues/QU00000000000000000000000005350202.json"
	kindOf := func(plural, prefix string) kind {
		return kind{
			collection: accounts + "{AccountSid}/" + plural + ".json",
			item:       accounts + "{AccountSid}/" + plural + "/{Sid}.json",
			place:      byTextID("sid", prefix+"%032d", accounts+"%s/"+plural+"/%v.json", "AccountSid"),
		}
	}
	play(t, harness.Published(t, twilio), []kind{kindOf("Applications", "AP"), kindOf("Queues", "QU")}, life{
		resources: []declared{
			{"application", "twilio/application:Application",
				`{"accountSid":"` + sid + `","friendlyName":"Desk","voiceUrl":"https://example.com/a",
				"voiceMethod":"GET"}`,
				`{"voiceUrl":"https://example.com/b"}`},
			{"queue", "twilio/queue:Queue",
				`{"accountSid":"` + sid + `","friendlyName":"Waiting","maxSize":10,"deletionPolicy":"DELETE"}`,
				`{"maxSize":20}`},
		},
		created: []string{
			"POST " + accounts + sid + "/Applications.json", "POST " + accounts + sid + "/Queues.json",
		},
		updated: []string{"POST " + application, "POST " + queue},
		drift:   func(items map[string]object) { items[queue]["FriendlyName"] = "Drifted" },
		mended:  "POST " + queue,
		deleted: []string{"DELETE " + application, "DELETE " + queue},
	})
}

func TestKubernetes(t *testing.T) {
	const namespace, configMaps = "/api/v1/namespaces/shop", "/api/v1/namespaces/shop/configmaps"
	const deployments = "/apis/apps/v1/namespaces/shop/deployments"
	version := 0
	kindOf := func(collection string) kind {
		place := func(item object, _ map[string]string) string {
			version++
			merge(item, object{"metadata": object{
				"resourceVersion": fmt.Sprint(version), "uid": "u", "creationTimestamp": "2020-01-02T03:04:05Z",
			}, "status": object{"phase": "Active", "readyReplicas": 1}})
			return fmt.Sprint(strings.Replace(collection, "{namespace}", "shop", 1), "/", at(item, "metadata.name"))
		}
		return kind{collection: collection, item: collection + "/{name}", place: place}
	}
	play(t, harness.Published(t, kubernetes), []kind{
		kindOf("/api/v1/namespaces"), kindOf("/api/v1/namespaces/{namespace}/configmaps"),
		kindOf("/apis/apps/v1/namespaces/{namespace}/deployments"),
	}, life{
		resources: []declared{
			{"namespace", "kubernetes/namespace:Namespace", `{"metadata":{"name":"shop"},"deletionPolicy":"DELETE"}`,
				`{"metadata":{"labels":{"tier":"web"}}}`},
			{"settings", "kubernetes/configMap:ConfigMap",
				`{"namespace":"shop","metadata":{"name":"settings"},"data":{"a":"1","b":"2"}}`, `{"data":{"b":null}}`},
			{"web", "kubernetes/deployment:Deployment", `{"namespace":"shop","metadata":{"name":"web"},"spec":{
				"replicas":1,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},
				"spec":{"containers":[{"name":"web","image":"web:1"}]}}}}`,
				`{"spec":{"replicas":2,"template":{"spec":{"containers":[{"name":"web","image":"web:2"}]}}}}`},
		},
		created: []string{"POST /api/v1/namespaces", "POST " + configMaps, "POST " + deployments},
		updated: []string{"PUT " + namespace, "PUT " + configMaps + "/settings", "PUT " + deployments + "/web"},
		drift:   func(items map[string]object) { items[configMaps+"/settings"]["data"] = object{"a": "9"} },
		mended:  "PUT " + configMaps + "/settings",
		deleted: []string{
			"DELETE " + namespace, "DELETE " + configMaps + "/settings", "DELETE " + deployments + "/web",
		},
	})
}
