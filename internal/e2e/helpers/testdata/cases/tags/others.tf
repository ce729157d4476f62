provider "aws" {
  default_tags {
    tags = { Team = "web" }
  }
}

resource "aws_glue_catalog_database" "shop" {
  name = "shop"
}

resource "aws_lb_listener" "web" {
  load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/1"
  port              = 80
  default_action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      status_code  = "404"
    }
  }
}
