provider "aws" {
  region = "eu-west-1"
}

variable "name" { type = string }
variable "zones" { type = set(string) }

data "aws_subnets" "all" {}

data "aws_iam_roles" "admin" {
  name_regex = "Admin.*"
}

resource "aws_vpc_endpoint" "api" {
  vpc_id            = "vpc-0123456789abcdef0"
  service_name      = "com.amazonaws.eu-west-1.execute-api"
  vpc_endpoint_type = "Interface"
  subnet_ids        = [sort(data.aws_subnets.all.ids)[0]]
  tags              = { Name = format("${var.name}-api-%02d", 1) }
}

resource "aws_eks_cluster" "main" {
  name     = "main"
  role_arn = one(data.aws_iam_roles.admin.arns)
  vpc_config {
    subnet_ids = sort(data.aws_subnets.all.ids)
  }
}

resource "aws_eks_node_group" "workers" {
  cluster_name  = aws_eks_cluster.main.name
  node_role_arn = tolist(data.aws_iam_roles.admin.arns)[0]
  subnet_ids    = data.aws_subnets.all.ids
  scaling_config {
    desired_size = 1
    min_size     = 1
    max_size     = 2
  }
}

resource "aws_eks_fargate_profile" "jobs" {
  cluster_name           = aws_eks_cluster.main.name
  fargate_profile_name   = "jobs"
  pod_execution_role_arn = "arn:aws:iam::123456789012:role/pods"
  selector {
    namespace = "jobs"
  }
}

resource "aws_iam_openid_connect_provider" "main" {
  url            = aws_eks_cluster.main.identity[0].oidc[0].issuer
  client_id_list = ["sts.amazonaws.com"]
}

resource "aws_api_gateway_rest_api" "private" {
  name = "private"
}

resource "aws_api_gateway_rest_api_policy" "private" {
  rest_api_id = aws_api_gateway_rest_api.private.id
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      { Effect = "Allow", Principal = "*", Action = "execute-api:Invoke", Resource = "${aws_api_gateway_rest_api.private.execution_arn}*" },
      { Effect = "Deny", Principal = "*", Action = "execute-api:Invoke", Resource = ["${aws_api_gateway_rest_api.private.execution_arn}/${var.name}/POST/*"] },
    ]
  })
}

resource "aws_cloudfront_origin_access_identity" "site" {}

output "interface" { value = element(tolist(aws_vpc_endpoint.api.network_interface_ids), 0) }
output "zone" { value = tolist(var.zones)[1] }
output "cluster_version" { value = aws_eks_cluster.main.version }
output "workers_status" { value = aws_eks_node_group.workers.status }
output "workers_group" { value = aws_eks_node_group.workers.resources[0].autoscaling_groups[0].name }
output "jobs_status" { value = aws_eks_fargate_profile.jobs.status }
output "issuer" { value = element(split("oidc-provider/", aws_iam_openid_connect_provider.main.arn), 1) }
output "origin" { value = aws_cloudfront_origin_access_identity.site.cloudfront_access_identity_path == null ? "open" : "closed" }

resource "aws_instance" "web" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "t3.micro"
  root_block_device {
    tags = { Name = "root" }
  }
}

resource "aws_elastic_beanstalk_environment" "shop" {
  name                = "shop"
  application         = "shop"
  solution_stack_name = "64bit Amazon Linux 2023 v4.3.0 running Docker"
}

output "shop" { value = aws_elastic_beanstalk_environment.shop.cname }
