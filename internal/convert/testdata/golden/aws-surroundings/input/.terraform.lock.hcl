provider "registry.terraform.io/hashicorp/aws" {
  version = "4.30.0"
}
