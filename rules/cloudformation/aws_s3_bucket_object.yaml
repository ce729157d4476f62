Version: 1
ResourceType: {From: aws_s3_bucket_object}
Like: aws_s3_object
