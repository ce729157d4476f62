ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  CenInstanceMainKUOYKVHZKF:
    Type: ALIYUN::CEN::CenInstance
    Properties:
      Name: main
      ProtectionLevel: REDUCED
  RosStackJsonJYZZKIWFSL:
    Type: ALIYUN::ROS::Stack
    Properties:
      Parameters:
        Name: app
      Tags:
        - Key: team
          Value: edge
      TemplateBody:
        Parameters:
          Name:
            Type: String
        ROSTemplateFormatVersion: "2015-09-01"
        Resources:
          Vpc:
            Properties:
              VpcName:
                Ref: Name
            Type: ALIYUN::ECS::VPC
      TimeoutMins: 20
  RosStackRefusedGUHSGINFPN:
    Type: ALIYUN::ROS::Stack
    DependsOn:
      - CenInstanceMainKUOYKVHZKF
    Properties:
      TimeoutMins: 60
  RosStackRemoteWPAVKZINZI:
    Type: ALIYUN::ROS::Stack
    Properties:
      TemplateURL: oss://templates/app.yaml
      TemplateVersion: v1
      TimeoutMins: 60
  RosStackYamlTLFKQUIIDF:
    Type: ALIYUN::ROS::Stack
    Properties:
      TemplateBody:
        ROSTemplateFormatVersion: "2015-09-01"
        Resources: {}
      TimeoutMins: 60
