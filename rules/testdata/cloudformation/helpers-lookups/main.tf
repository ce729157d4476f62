# Every argument of every look-up, whether or not anything could match them all at once.
provider "aws" {
  region = "eu-west-1"
}

# No stack lies in this region.
provider "aws" {
  alias  = "us"
  region = "us-east-1"
}

resource "aws_instance" "web" {
  ami           = data.aws_ami.a.id
  instance_type = "t3.micro"
  root_block_device {
    volume_size = 40
  }
}

data "aws_ami" "a" {
  owners             = ["amazon"]
  executable_users   = ["self"]
  include_deprecated = true
  name_regex         = "^al2023-"
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
  most_recent = true
}

data "aws_ami_ids" "a" {
  owners             = ["amazon"]
  executable_users   = ["self"]
  include_deprecated = true
  name_regex         = "^al2023-"
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_availability_zones" "a" {
  all_availability_zones = true
  state                  = "available"
  exclude_names          = ["eu-west-1a"]
  exclude_zone_ids       = ["euw1-az2"]
  filter {
    name   = "zone-type"
    values = ["local-zone"]
  }
}

data "aws_availability_zone" "a" {
  all_availability_zones = true
  name                   = "eu-west-1a"
  zone_id                = "euw1-az1"
  state                  = "available"
  filter {
    name   = "zone-type"
    values = ["availability-zone"]
  }
}

data "aws_vpc" "a" {
  id              = "vpc-0123456789abcdef0"
  cidr_block      = "10.0.0.0/16"
  default         = true
  dhcp_options_id = "dopt-01234567"
  state           = "available"
  tags            = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_vpcs" "a" {
  tags = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_subnets" "a" {
  tags = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_subnet_ids" "a" {
  vpc_id = "vpc-0123456789abcdef0"
  tags   = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_subnet" "a" {
  id                   = "subnet-01234567"
  availability_zone    = "eu-west-1a"
  availability_zone_id = "euw1-az1"
  cidr_block           = "10.0.0.0/24"
  default_for_az       = true
  ipv6_cidr_block      = "2001:db8::/64"
  state                = "available"
  vpc_id               = "vpc-0123456789abcdef0"
  tags                 = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_security_group" "a" {
  id     = "sg-01234567"
  name   = "web"
  vpc_id = "vpc-0123456789abcdef0"
  tags   = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_security_groups" "a" {
  tags = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_route_table" "a" {
  route_table_id = "rtb-01234567"
  vpc_id         = "vpc-0123456789abcdef0"
  subnet_id      = "subnet-01234567"
  gateway_id     = "igw-01234567"
  tags           = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_route_tables" "a" {
  vpc_id = "vpc-0123456789abcdef0"
  tags   = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_internet_gateway" "a" {
  internet_gateway_id = "igw-01234567"
  tags                = { Tier = "web" }
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_network_interface" "a" {
  id = "eni-01234567"
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_ec2_managed_prefix_list" "a" {
  id   = "pl-01234567"
  name = "offices"
  filter {
    name   = "owner-id"
    values = ["111122223333"]
  }
}

data "aws_prefix_list" "a" {
  prefix_list_id = "pl-01234567"
  name           = "com.amazonaws.eu-west-1.s3"
  filter {
    name   = "prefix-list-id"
    values = ["pl-01234567"]
  }
}

data "aws_key_pair" "a" {
  key_name           = "ops"
  key_pair_id        = "key-01234567"
  include_public_key = true
  filter {
    name   = "tag-key"
    values = ["Tier"]
  }
}

data "aws_route53_zone" "a" {
  name = "example.com."
  tags = { Tier = "web" }
}

data "aws_acm_certificate" "a" {
  provider    = aws.us
  domain      = "example.com"
  statuses    = ["ISSUED"]
  key_types   = ["RSA_2048"]
  types       = ["AMAZON_ISSUED"]
  most_recent = true
  tags        = { Tier = "web" }
}

data "aws_iam_role" "a" {
  name = "deploy"
}

data "aws_iam_roles" "a" {
  path_prefix = "/teams/"
  name_regex  = "^web"
}

data "aws_iam_user" "a" {
  user_name = "ci"
}

data "aws_iam_group" "a" {
  group_name = "ops"
}

data "aws_iam_instance_profile" "a" {
  name = "web"
}

data "aws_iam_policy" "a" {
  name        = "deploy"
  path_prefix = "/teams/"
}

data "aws_iam_policy" "b" {
  arn = "arn:aws:iam::111122223333:policy/deploy"
}

data "aws_iam_openid_connect_provider" "a" {
  url = "https://id.example.com"
}

data "aws_iam_session_context" "a" {
  arn = "arn:aws:sts::111122223333:assumed-role/deploy/ci"
}

data "aws_kms_key" "a" {
  key_id = "alias/logs"
}

data "aws_kms_alias" "a" {
  name = "alias/logs"
}

data "aws_secretsmanager_secret" "a" {
  name = "db"
}

data "aws_secretsmanager_secret" "b" {
  arn = "arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf"
}

data "aws_eks_cluster" "a" {
  name = "main"
}

data "aws_lb" "a" {
  name = "web"
  tags = { Tier = "web" }
}

data "aws_lb" "b" {
  arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/web/1"
}

data "aws_lb_listener" "a" {
  load_balancer_arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/web/1"
  port              = 443
}

data "aws_lb_listener" "b" {
  arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/1/2"
}

data "aws_lb_target_group" "a" {
  name = "web"
  tags = { Tier = "web" }
}

data "aws_lb_target_group" "b" {
  arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1"
}

data "aws_s3_bucket" "a" {
  bucket = "assets"
}

data "aws_canonical_user_id" "a" {}

data "aws_cloudfront_distribution" "a" {
  id = "E123456789"
}

data "aws_organizations_organization" "a" {}

data "aws_ssoadmin_instances" "a" {}

data "aws_ecr_repository" "a" {
  name        = "web"
  registry_id = "111122223333"
}

data "aws_ecr_image" "a" {
  repository_name = "web"
  registry_id     = "111122223333"
  image_tag       = "stable"
  image_digest    = "sha256:0123"
  most_recent     = true
}

data "aws_dynamodb_table" "a" {
  name = "orders"
}

data "aws_lambda_alias" "a" {
  function_name = "api"
  name          = "live"
}

data "aws_cloudfront_cache_policy" "a" {
  name = "ours"
}

data "aws_cloudfront_cache_policy" "b" {
  id = "0123"
}

data "aws_cloudfront_origin_request_policy" "a" {
  name = "ours"
}

data "aws_cloudfront_origin_request_policy" "b" {
  id = "0123"
}

data "aws_cloudfront_response_headers_policy" "a" {
  name = "ours"
}

data "aws_cloudfront_response_headers_policy" "b" {
  id = "0123"
}

output "ami_a" { value = data.aws_ami.a.id }
output "ami_ids_a" { value = join(" ", data.aws_ami_ids.a.ids) }
output "availability_zones_a" { value = join(" ", data.aws_availability_zones.a.names) }
output "availability_zone_a" { value = data.aws_availability_zone.a.group_name }
output "vpc_a" { value = data.aws_vpc.a.main_route_table_id }
output "vpcs_a" { value = join(" ", data.aws_vpcs.a.ids) }
output "subnets_a" { value = join(" ", data.aws_subnets.a.ids) }
output "subnet_ids_a" { value = join(" ", data.aws_subnet_ids.a.ids) }
output "subnet_a" { value = data.aws_subnet.a.arn }
output "security_group_a" { value = data.aws_security_group.a.arn }
output "security_groups_a" { value = join(" ", data.aws_security_groups.a.ids) }
output "route_table_a" { value = data.aws_route_table.a.arn }
output "route_tables_a" { value = join(" ", data.aws_route_tables.a.ids) }
output "internet_gateway_a" { value = data.aws_internet_gateway.a.arn }
output "network_interface_a" { value = data.aws_network_interface.a.private_ip }
output "ec2_managed_prefix_list_a" { value = data.aws_ec2_managed_prefix_list.a.arn }
output "prefix_list_a" { value = join(" ", data.aws_prefix_list.a.cidr_blocks) }
output "key_pair_a" { value = data.aws_key_pair.a.public_key }
output "route53_zone_a" { value = join(" ", data.aws_route53_zone.a.name_servers) }
output "acm_certificate_a" { value = data.aws_acm_certificate.a.arn }
output "iam_role_a" { value = data.aws_iam_role.a.arn }
output "iam_roles_a" { value = data.aws_iam_roles.a.arns }
output "iam_user_a" { value = data.aws_iam_user.a.arn }
output "iam_group_a" { value = data.aws_iam_group.a.arn }
output "iam_instance_profile_a" { value = data.aws_iam_instance_profile.a.role_arn }
output "iam_policy_a" { value = data.aws_iam_policy.a.arn }
output "iam_policy_b" { value = data.aws_iam_policy.b.policy_id }
output "iam_openid_connect_provider_a" { value = join(" ", data.aws_iam_openid_connect_provider.a.client_id_list) }
output "iam_session_context_a" { value = data.aws_iam_session_context.a.issuer_arn }
output "kms_key_a" { value = data.aws_kms_key.a.arn }
output "kms_alias_a" { value = data.aws_kms_alias.a.target_key_arn }
output "secretsmanager_secret_a" { value = data.aws_secretsmanager_secret.a.arn }
output "secretsmanager_secret_b" { value = data.aws_secretsmanager_secret.b.name }
output "eks_cluster_a" { value = data.aws_eks_cluster.a.identity[0].oidc[0].issuer }
output "lb_a" { value = data.aws_lb.a.dns_name }
output "lb_b" { value = data.aws_lb.b.zone_id }
output "lb_listener_a" { value = data.aws_lb_listener.a.arn }
output "lb_listener_b" { value = data.aws_lb_listener.b.protocol }
output "lb_target_group_a" { value = data.aws_lb_target_group.a.arn }
output "lb_target_group_b" { value = data.aws_lb_target_group.b.vpc_id }
output "s3_bucket_a" { value = data.aws_s3_bucket.a.bucket_regional_domain_name }
output "canonical_user_id_a" { value = data.aws_canonical_user_id.a.id }
output "cloudfront_distribution_a" { value = data.aws_cloudfront_distribution.a.domain_name }
output "organizations_organization_a" { value = data.aws_organizations_organization.a.roots[0].id }
output "ssoadmin_instances_a" { value = join(" ", data.aws_ssoadmin_instances.a.arns) }
output "ecr_repository_a" { value = data.aws_ecr_repository.a.image_tag_mutability }
output "ecr_image_a" { value = data.aws_ecr_image.a.image_uri }
output "dynamodb_table_a" { value = data.aws_dynamodb_table.a.stream_arn }
output "lambda_alias_a" { value = data.aws_lambda_alias.a.invoke_arn }
output "cloudfront_cache_policy_a" { value = data.aws_cloudfront_cache_policy.a.id }
output "cloudfront_cache_policy_b" { value = data.aws_cloudfront_cache_policy.b.name }
output "cloudfront_origin_request_policy_a" { value = data.aws_cloudfront_origin_request_policy.a.id }
output "cloudfront_origin_request_policy_b" { value = data.aws_cloudfront_origin_request_policy.b.name }
output "cloudfront_response_headers_policy_a" { value = data.aws_cloudfront_response_headers_policy.a.id }
output "cloudfront_response_headers_policy_b" { value = data.aws_cloudfront_response_headers_policy.b.name }

data "aws_eks_addon_version" "a" {
  addon_name         = "coredns"
  kubernetes_version = "1.31"
}

data "aws_vpc_endpoint_service" "a" {
  service      = "s3"
  service_type = "Gateway"
  filter {
    name   = "owner"
    values = ["amazon"]
  }
}

output "eks_addon_version_a" { value = data.aws_eks_addon_version.a.version }
output "vpc_endpoint_service_a" { value = "${data.aws_vpc_endpoint_service.a.service_name} ${data.aws_vpc_endpoint_service.a.service_id}" }
