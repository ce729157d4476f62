Version: 1
ResourceType: {From: random_uuid4}
Like: aws/random_uuid
