terraform {
  cloud {
    organization = "example"
    workspaces { name = "ledger" }
  }
  required_providers {
    cloud = { source = "hashicorp/aws", version = ">= 3.0" }
  }
}

provider "cloud" {
  region = "eu-north-1"
}

variable "stages" {
  type    = list(string)
  default = ["draft", "final"]
}

resource "aws_sns_topic" "stage" {
  for_each     = toset(var.stages)
  name         = "${terraform.workspace}-${each.key}"
  display_name = "${basename(path.cwd)} ${local.tool}"
}

resource "aws_db_instance" "books" {
  identifier                  = "books"
  engine                      = "postgres"
  instance_class              = "db.t4g.small"
  allocated_storage           = 30
  username                    = "clerk"
  manage_master_user_password = true
  skip_final_snapshot         = true
}

output "database" {
  value = aws_db_instance.books.id
}

output "checkout" {
  value = sha1(path.cwd)
}
