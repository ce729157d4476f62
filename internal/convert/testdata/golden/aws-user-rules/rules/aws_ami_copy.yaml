Version: 1
ResourceType: {From: aws_ami_copy, To: AWS::CloudFormation::CustomResource}
Constants: {ServiceToken: "arn:aws:lambda:eu-west-1:111122223333:function:copy-image"}
Resources:
  record:
    Type: AWS::SSM::Parameter
    Constants: {Type: String}
    Set: {Name: '"/images/${self.name}"', Value: '"${self.source_ami_region}/${self.source_ami_id}/${ref()}"'}
Attributes:
  id: {Value: ref()}
