# What a stack can tell of data sources by itself, with no helper.
provider "aws" {
  region = "eu-west-1"
}

data "aws_availability_zones" "here" {
  state = "available"
  filter {
    name   = "opt-in-status"
    values = ["opt-in-not-required"]
  }
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "wrapping" {
  count             = 2
  vpc_id            = aws_vpc.main.id
  cidr_block        = cidrsubnet("10.0.0.0/16", 8, count.index)
  availability_zone = element(data.aws_availability_zones.here.names, count.index)
}

resource "aws_subnet" "sliced" {
  for_each          = { for i, zone in slice(data.aws_availability_zones.here.names, 0, 2) : i => zone }
  vpc_id            = aws_vpc.main.id
  cidr_block        = cidrsubnet("10.0.0.0/16", 8, 10 + each.key)
  availability_zone = each.value
}

resource "aws_autoscaling_group" "everywhere" {
  min_size           = 0
  max_size           = 1
  availability_zones = data.aws_availability_zones.here.names
  launch_template {
    id      = "lt-0123456789abcdef0"
    version = "1"
  }
}

resource "aws_cloudwatch_log_group" "app" {
  name = "app"
}

data "aws_arn" "written" { arn = "arn:aws:rds:eu-west-1:111122223333:db:orders" }
data "aws_arn" "made" { arn = aws_cloudwatch_log_group.app.arn }
data "aws_cloudfront_cache_policy" "managed" { name = "Managed-CachingDisabled" }
data "aws_cloudfront_log_delivery_canonical_user_id" "here" {}
data "aws_cloudwatch_event_bus" "orders" { name = "orders" }
data "aws_cloudwatch_log_group" "audit" { name = "/audit" }
data "aws_ecr_repository" "web" { name = "web" }
data "aws_elb_service_account" "here" {}
data "aws_elb_service_account" "there" { region = "us-west-2" }
data "aws_iam_openid_connect_provider" "ci" { url = "https://id.example.com" }
data "aws_iam_policy" "logging" { name = "AWSLambdaBasicExecutionRole" }
data "aws_iam_session_context" "user" { arn = "arn:aws:iam::111122223333:user/ci" }
data "aws_route53_zone" "site" { name = "example.com." }
data "aws_s3_bucket" "assets" { bucket = "assets" }
data "aws_sns_topic" "alerts" { name = "alerts" }

data "aws_sqs_queue" "far" {
  name   = "jobs"
  region = "us-east-1"
}

output "account" { value = data.aws_arn.made.account }
output "bucket" { value = data.aws_s3_bucket.assets.arn }
output "bus" { value = data.aws_cloudwatch_event_bus.orders.arn }
output "cache_policy" { value = data.aws_cloudfront_cache_policy.managed.id }
output "issuer" { value = data.aws_iam_session_context.user.issuer_arn }
output "log_delivery" { value = data.aws_cloudfront_log_delivery_canonical_user_id.here.id }
output "log_group" { value = data.aws_cloudwatch_log_group.audit.arn }
output "log_writers" { value = "${data.aws_elb_service_account.here.arn} ${data.aws_elb_service_account.there.id}" }
output "policy" { value = data.aws_iam_policy.logging.arn }
output "provider" { value = "${data.aws_iam_openid_connect_provider.ci.arn} ${data.aws_iam_openid_connect_provider.ci.url}" }
output "queue" { value = data.aws_sqs_queue.far.url }
output "repository" { value = data.aws_ecr_repository.web.repository_url }
output "resources" { value = "${data.aws_arn.written.resource} ${data.aws_arn.made.resource}" }
output "topic" { value = data.aws_sns_topic.alerts.arn }
output "zone" { value = data.aws_route53_zone.site.name }

# This provider block names no region.
provider "aws" {
  alias = "anywhere"
}

data "aws_service_principal" "logs" {
  provider     = aws.anywhere
  service_name = "logs"
}

output "principal" { value = data.aws_service_principal.logs.name }
