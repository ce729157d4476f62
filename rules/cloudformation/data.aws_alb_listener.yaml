Version: 1
ResourceType: {From: data.aws_alb_listener}
Like: data.aws_lb_listener
