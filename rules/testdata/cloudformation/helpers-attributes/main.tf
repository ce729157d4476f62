provider "aws" {
  region = "eu-west-1"
}

# Nothing that needs a helper is read from this one.
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "a" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.1.0/24"
}

resource "aws_route" "out" {
  route_table_id         = "rtb-0123456789abcdef0"
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = "igw-0123456789abcdef0"
}

resource "aws_vpc_endpoint" "s3" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.eu-west-1.s3"
}

resource "aws_s3_bucket" "site" {}

resource "aws_lambda_layer_version" "shared" {
  layer_name = "shared"
  s3_bucket  = "code"
  s3_key     = "shared.zip"
}

output "blocks" { value = compact([aws_subnet.a.cidr_block, aws_subnet.a.ipv6_cidr_block]) }
output "route" { value = aws_route.out.id }
output "prefix_list" { value = aws_vpc_endpoint.s3.prefix_list_id }
output "zone" { value = aws_s3_bucket.site.hosted_zone_id }
output "layer_size" { value = aws_lambda_layer_version.shared.source_code_size }

resource "aws_cloudwatch_log_group" "app" {
  name = "app"
}

resource "aws_lambda_function" "web" {
  function_name = "web"
  role          = "arn:aws:iam::123456789012:role/web"
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web:1"
  publish       = true
}

output "subnet" { value = aws_subnet.a }
output "log_group" { value = aws_cloudwatch_log_group.app }
output "version" { value = aws_lambda_function.web.version != "" ? aws_lambda_function.web.version : "$LATEST" }
