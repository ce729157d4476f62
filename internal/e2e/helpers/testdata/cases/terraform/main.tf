# Terraform and the stack share one account, so each puts its side into its names.
variable "side" {}
variable "password" { sensitive = true }

provider "aws" {
  region                  = "us-east-1"
  s3_use_path_style       = true
  skip_metadata_api_check = true
  default_tags {
    tags = { Team = "web" }
  }
}

resource "aws_s3_object" "text" {
  bucket              = "${var.side}-site"
  key                 = "/docs//grüße.txt"
  content             = "Grüße\r\n"
  content_type        = "text/plain"
  cache_control       = "max-age=60"
  content_disposition = "inline"
  storage_class       = "STANDARD_IA"
  metadata            = { author = "docs" }
  tags                = { "a b" = "c+d" }
}

resource "aws_s3_object" "file" {
  bucket = "${var.side}-site"
  key    = "dot.png"
  source = "dot.png"
  override_provider {
    default_tags {
      tags = {}
    }
  }
}

resource "aws_s3_bucket_object" "older" {
  bucket                 = "${var.side}-site"
  key                    = "older"
  content_base64         = "AAEC"
  server_side_encryption = "AES256"
}

resource "aws_ssm_parameter" "db" {
  name        = "/${var.side}/db"
  type        = "SecureString"
  value       = var.password
  description = "The database's"
}

data "aws_vpc" "own" {
  tags = { Side = var.side }
}

data "aws_subnets" "default" {
  filter {
    name   = "availability-zone"
    values = ["us-east-1b"]
  }
}

data "aws_ami" "newest" {
  most_recent = true
  owners      = ["self"]
  name_regex  = "^web-"
}

resource "aws_default_security_group" "own" {
  vpc_id = data.aws_vpc.own.id
}

resource "aws_ec2_tag" "role" {
  resource_id = data.aws_vpc.own.id
  key         = "Role"
  value       = "edge"
}

resource "aws_kms_grant" "read" {
  name              = "read"
  key_id            = data.aws_kms_key.own.arn
  grantee_principal = "arn:aws:iam::123456789012:role/reader"
  operations        = ["Decrypt"]
}

data "aws_kms_key" "own" {
  key_id = "alias/${var.side}"
}

output "id" { value = aws_s3_object.text.id }
output "older" { value = aws_s3_bucket_object.older.id }
output "arn" { value = aws_s3_object.text.arn }
output "etag" { value = aws_s3_object.file.etag }
output "type" { value = aws_s3_object.file.content_type }
output "parameter" { value = "${aws_ssm_parameter.db.arn}:${aws_ssm_parameter.db.version}" }
output "range" { value = data.aws_vpc.own.cidr_block }
output "subnets" { value = join(",", data.aws_subnets.default.ids) }
output "image" { value = data.aws_ami.newest.id }
