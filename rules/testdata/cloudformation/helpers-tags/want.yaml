AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AppautoscalingTargetWebLiveETXHEFESYI:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyDLMFYATDNH
    Properties:
      Kind: lookup
      Operation: describe_scalable_targets
      Parameters:
        ResourceIds:
          - service/main/web
        ScalableDimension: ecs:service:DesiredCount
        ServiceNamespace: ecs
      Read:
        Arn: ScalableTargetARN
      Revision:
        Ref: AppautoscalingTargetWebZPNSLFHRRT
      Select: ScalableTargets
      Service: application-autoscaling
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  AppautoscalingTargetWebTagsQETCTWQKPH:
    Type: Custom::Tags
    DependsOn:
      - StackferryHelperPolicyOJHZUWAEKM
    Properties:
      Add: tag_resource
      Kind: tags
      Remove: untag_resource
      Service: application-autoscaling
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Tags:
        - Key: Team
          Value: web
      Target:
        ResourceARN:
          Fn::GetAtt:
            - AppautoscalingTargetWebLiveETXHEFESYI
            - Arn
  AppautoscalingTargetWebZPNSLFHRRT:
    Type: AWS::ApplicationAutoScaling::ScalableTarget
    Properties:
      MaxCapacity: 4
      MinCapacity: 1
      ResourceId: service/main/web
      ScalableDimension: ecs:service:DesiredCount
      ServiceNamespace: ecs
  Ec2TagRoleQUJMXODTQX:
    Type: Custom::Tags
    DependsOn:
      - StackferryHelperPolicyDLMFYATDNH
    Properties:
      Add: create_tags
      Kind: tags
      Remove: delete_tags
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Tags:
        - Key: role
          Value: elb
      Target:
        Resources:
          - subnet-0123456789abcdef0
  IamServiceLinkedRoleScalingHAGLRPMSGA:
    Type: AWS::IAM::ServiceLinkedRole
    Properties:
      AWSServiceName: autoscaling.amazonaws.com
  IamServiceLinkedRoleScalingTagsYIMVPTEGUE:
    Type: Custom::Tags
    DependsOn:
      - StackferryHelperPolicyALLTADTLKR
    Properties:
      Add: tag_role
      Kind: tags
      Remove: untag_role
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Tags:
        - Key: Team
          Value: web
      Target:
        RoleName:
          Ref: IamServiceLinkedRoleScalingHAGLRPMSGA
  StackferryHelper:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ZipFile: (code)
      Description: Serves the custom resources of this stack
      Handler: index.handler
      MemorySize: 512
      Role:
        Fn::GetAtt:
          - StackferryHelperRole
          - Arn
      Runtime: python3.13
      Timeout: 900
  StackferryHelperPolicyALLTADTLKR:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - iam:TagRole
              - iam:UntagRole
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:role/aws-service-role/autoscaling.amazonaws.com/${IamServiceLinkedRoleScalingHAGLRPMSGA}
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyALLTADTLKR
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyDLMFYATDNH:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - application-autoscaling:DescribeScalableTargets
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:CreateTags
              - ec2:DeleteTags
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:*:*/subnet-0123456789abcdef0
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyDLMFYATDNH
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyFHCRXJCSBN:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ec2:CreateTags
              - ec2:DeleteTags
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:security-group-rule/${VpcSecurityGroupIngressRuleHttpsGNYCOAWFIT.Id}
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyFHCRXJCSBN
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyOJHZUWAEKM:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - application-autoscaling:TagResource
              - application-autoscaling:UntagResource
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - AppautoscalingTargetWebLiveETXHEFESYI
                  - Arn
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyOJHZUWAEKM
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
        Version: "2012-10-17"
  VpcSecurityGroupIngressRuleHttpsGNYCOAWFIT:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      CidrIp: "10.0.0.0/8"
      FromPort: 443
      GroupId: sg-0123456789abcdef0
      IpProtocol: tcp
      ToPort: 443
  VpcSecurityGroupIngressRuleHttpsTagsFWPKTQZFLD:
    Type: Custom::Tags
    DependsOn:
      - StackferryHelperPolicyFHCRXJCSBN
    Properties:
      Add: create_tags
      Kind: tags
      Remove: delete_tags
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Tags:
        - Key: Name
          Value: https
        - Key: Team
          Value: web
      Target:
        Resources:
          - Fn::GetAtt:
              - VpcSecurityGroupIngressRuleHttpsGNYCOAWFIT
              - Id
