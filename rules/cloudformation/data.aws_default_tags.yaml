Version: 1
ResourceType: {From: data.aws_default_tags}
Known: {tags: default_tags}
