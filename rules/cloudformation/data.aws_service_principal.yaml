Version: 1
ResourceType: {From: data.aws_service_principal}
Properties:
  service_name: {Harmless: what is read follows from it}
# The other partitions have exceptions.
Known:
  name: 'partition == "aws" ? "${self.service_name}.amazonaws.com" : null'
  suffix: 'partition == "aws" ? "amazonaws.com" : null'
Answers: {partition: partition}
Attributes:
  name:
    Value: 'given(known_region) ? null : "${self.service_name}.amazonaws.com"'
    Warning: the provider block names no region, so the name is the one for the usual partition; in China or an isolated region, give the parameter
