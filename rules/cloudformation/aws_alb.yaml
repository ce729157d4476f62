Version: 1
ResourceType: {From: aws_alb}
Like: aws_lb
