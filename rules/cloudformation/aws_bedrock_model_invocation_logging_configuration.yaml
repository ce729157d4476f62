Version: 1
ResourceType: {From: aws_bedrock_model_invocation_logging_configuration}
Unsupported: CloudFormation has no type that configures Bedrock's invocation logging
