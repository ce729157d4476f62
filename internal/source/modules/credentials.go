package modules

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/bgentry/go-netrc/netrc"
	"github.com/hashicorp/hcl"
	tfaddr "github.com/hashicorp/terraform-registry-address"
	svchost "github.com/hashicorp/terraform-svchost"

	"github.com/stackferry/stackferry/internal/textfile"
)

const tokenPrefix = "TF_TOKEN_"

// Credentials open private registries and archives. The zero value has those of the
// process's TF_TOKEN_* variables alone, which is all that a worker may use.
type Credentials struct {
	// files is a function, because fmt cannot look into one even by reflection.
	files func() *userFiles
}

// userFiles is what the files in a user's home folder hold.
type userFiles struct {
	// tokens are by host, as canonical spells it.
	tokens map[string]string
	netrc  *netrc.Netrc
	// unread names the files that could not be read.
	unread []string
}

// UserCredentials adds what Terraform would read for the user who runs this process:
// the tokens of `terraform login` and of the CLI configuration, and .netrc.
func UserCredentials() Credentials {
	files := &userFiles{tokens: map[string]string{}}
	for _, name := range configFiles() {
		files.read(name, files.addTokens)
	}
	files.read(netrcFile(), files.addNetrc)
	return Credentials{files: func() *userFiles { return files }}
}

// configFiles lists the CLI configuration. A later file wins.
func configFiles() []string {
	if chosen := cmp.Or(os.Getenv("TF_CLI_CONFIG_FILE"), os.Getenv("TERRAFORM_CONFIG")); chosen != "" {
		return []string{chosen}
	}
	home, _ := os.UserHomeDir() // without one, there are no files
	main := ".terraformrc"
	folder := ".terraform.d"
	if runtime.GOOS == "windows" {
		home = os.Getenv("APPDATA")
		main = "terraform.rc"
		folder = "terraform.d"
	}
	if home == "" {
		return nil
	}
	names := []string{filepath.Join(home, main)}
	entries, _ := os.ReadDir(filepath.Join(home, folder)) // most users have none
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".tfrc") || strings.HasSuffix(entry.Name(), ".tfrc.json") {
			names = append(names, filepath.Join(home, folder, entry.Name()))
		}
	}
	return names
}

func netrcFile() string {
	home, err := os.UserHomeDir()
	if chosen := os.Getenv("NETRC"); chosen != "" || err != nil {
		return chosen
	}
	if runtime.GOOS == "windows" {
		return filepath.Join(home, "_netrc")
	}
	return filepath.Join(home, ".netrc")
}

// read keeps only the name of a file that it cannot read, as a parser's words may quote a secret.
func (f *userFiles) read(name string, add func(text []byte) error) {
	text, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return
	}
	if err != nil || add(textfile.Clean(text)) != nil {
		f.unread = append(f.unread, filepath.Base(name))
	}
}

// addTokens reads the first version of HCL, or its JSON, as Terraform does for these files.
func (f *userFiles) addTokens(text []byte) error {
	var config struct {
		Credentials map[string]map[string]any `hcl:"credentials"`
	}
	if err := hcl.Unmarshal(text, &config); err != nil {
		return err
	}
	for host, block := range config.Credentials {
		token, _ := block["token"].(string)
		f.tokens[canonical(host)] = token
	}
	return nil
}

func (f *userFiles) addNetrc(text []byte) (err error) {
	f.netrc, err = netrc.Parse(bytes.NewReader(text))
	return err
}

// IsUsers reports whether these are the credentials of a user, and not a worker's.
func (c Credentials) IsUsers() bool { return c.files != nil }

// Any reports whether there are credentials for some host.
func (c Credentials) Any() bool {
	inFiles := c.IsUsers() && (len(c.files().tokens) > 0 || c.files().netrc != nil)
	return inFiles || slices.ContainsFunc(os.Environ(), func(pair string) bool { return strings.HasPrefix(pair, tokenPrefix) })
}

// Cover reports whether there are credentials for the host that a module's source names.
func (c Credentials) Cover(source string) bool {
	if module, err := tfaddr.ParseModuleSource(source); err == nil {
		host := module.Package.Host.String()
		return c.forRegistry(host, host) != ""
	}
	l, err := Direct(source)
	if err != nil || l.Git != "" {
		return c.HasPassword(l.Git)
	}
	u, err := url.Parse(cmp.Or(l.Archive, l.Page))
	return err == nil && c.forDownload(u) != ""
}

// HasPassword reports whether .netrc names the host of an http or https URL.
func (c Credentials) HasPassword(address string) bool {
	u, err := url.Parse(address)
	return err == nil && strings.HasPrefix(u.Scheme, "http") && c.machine(u) != nil
}

// forRegistry returns the Authorization header, or "", for a registry that serves modules at the host service.
func (c Credentials) forRegistry(host, service string) string {
	var stored string
	if c.IsUsers() {
		stored = c.files().tokens[canonical(host)]
	}
	// No shell can set a variable whose name has a port.
	withoutPort := (&url.URL{Host: host}).Hostname()
	return bearer(cmp.Or(environmentToken(service), environmentToken(host), environmentToken(withoutPort), stored))
}

// forDownload returns the Authorization header, or "", for an archive or a page.
func (c Credentials) forDownload(u *url.URL) string {
	if u.User != nil {
		return "" // net/http sends the URL's own
	}
	if machine := c.machine(u); machine != nil {
		return "Basic " + base64.StdEncoding.EncodeToString([]byte(machine.Login+":"+machine.Password))
	}
	if u.Scheme != "https" {
		return ""
	}
	return bearer(environmentToken(u.Host))
}

// machine passes over the default entry, which would go to any host that a repository names.
func (c Credentials) machine(u *url.URL) *netrc.Machine {
	if !c.IsUsers() || c.files().netrc == nil {
		return nil
	}
	for _, name := range []string{u.Host, u.Hostname()} {
		if machine := c.files().netrc.FindMachine(name); machine != nil && !machine.IsDefault() {
			return machine
		}
	}
	return nil
}

// advice says how to get past a server's refusal.
func (c Credentials) advice() string {
	if !c.IsUsers() {
		return "For a private module, submit a local folder with your own credentials, or give the workers TF_TOKEN_*"
	}
	if unread := c.files().unread; len(unread) > 0 {
		return fmt.Sprintf("No credentials could be read from %s; check its syntax and permissions", strings.Join(unread, " or "))
	}
	return "A private registry needs `terraform login` or TF_TOKEN_*, and a private archive a line in .netrc"
}

// environmentToken reads a host's token from a variable such as TF_TOKEN_app_my__corp_com,
// for app.my-corp.com.
func environmentToken(host string) string {
	tokens := map[string]string{}
	for _, pair := range os.Environ() {
		name, token, _ := strings.Cut(pair, "=")
		if spelt, ok := strings.CutPrefix(name, tokenPrefix); ok {
			tokens[canonical(strings.NewReplacer("__", "-", "_", ".").Replace(spelt))] = token
		}
	}
	return tokens[canonical(host)]
}

// canonical gives the spellings of one host the same form.
func canonical(host string) string {
	if name, err := svchost.ForComparison(host); err == nil {
		return name.String()
	}
	return strings.ToLower(host)
}

func bearer(token string) string {
	if token == "" {
		return ""
	}
	return "Bearer " + token
}
