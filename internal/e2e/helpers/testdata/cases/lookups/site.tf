provider "aws" {
  alias  = "far"
  region = "eu-west-1"
}

data "aws_route53_zone" "public" {
  name = "Example.com."
}

data "aws_route53_zone" "private" {
  name         = "example.com"
  private_zone = true
  tags         = { Team = "core" }
}

data "aws_route53_zone" "by_id" {
  zone_id = data.aws_route53_zone.private.id
}

data "aws_acm_certificate" "far" {
  provider = aws.far
  domain   = "example.com"
  statuses = ["PENDING_VALIDATION"]
  tags     = { Use = "site" }
}

data "aws_iam_role" "deploy" {
  name = "deploy"
}

data "aws_iam_roles" "teams" {
  name_regex = "^deploy"
}

resource "aws_sqs_queue" "any" {}

output "public" { value = data.aws_route53_zone.public.zone_id }
output "servers" { value = join(" ", data.aws_route53_zone.public.name_servers) }
output "private" { value = data.aws_route53_zone.private.arn }
output "name" { value = data.aws_route53_zone.by_id.name }
output "certificate" { value = data.aws_acm_certificate.far.arn }
output "role" { value = data.aws_iam_role.deploy.arn }
output "roles" { value = data.aws_iam_roles.teams.names }
