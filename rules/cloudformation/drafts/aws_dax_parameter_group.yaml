Version: 1
Draft: true
ResourceType: {From: aws_dax_parameter_group, To: AWS::DAX::ParameterGroup}
Properties:
  description: Description
  name: ParameterGroupName
Attributes:
  id: {Value: ref()}
# Unmapped: parameters
