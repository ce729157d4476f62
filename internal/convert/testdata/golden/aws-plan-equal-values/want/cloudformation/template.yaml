AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  LbDoorIISYPUCXQN:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    Properties:
      LoadBalancerAttributes:
        - Key: deletion_protection.enabled
          Value: "false"
        - Key: idle_timeout.timeout_seconds
          Value: "60"
      Name: door
      Scheme: internet-facing
      SecurityGroups:
        - Fn::GetAtt:
            - SecurityGroupDoorCKRHSRYINZ
            - GroupId
      Subnets:
        - subnet-0aa11bb22cc33dd44
        - subnet-0ee55ff66aa77bb88
      Type: application
  SecurityGroupDoorCKRHSRYINZ:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Managed by Terraform
      GroupName: door
      SecurityGroupEgress:
        - CidrIp: "127.0.0.1/32"
          Description: No egress
          IpProtocol: "-1"
      VpcId: vpc-0f1e2d3c4b5a69788
