Version: 1
ResourceType: {From: random_password}
Like: aws/random_string
