Version: 1
ResourceType: {From: data.aws_alb}
Like: data.aws_lb
