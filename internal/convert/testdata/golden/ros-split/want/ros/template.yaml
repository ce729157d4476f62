ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  NestedStack1:
    Type: ALIYUN::ROS::Stack
    Properties:
      TemplateURL: https://templates.example.com/shop/ros/stack-1.yaml
  NestedStack2:
    Type: ALIYUN::ROS::Stack
    Properties:
      Parameters:
        VpcMainQAAJYYTZTZVpcId:
          Fn::GetAtt:
            - NestedStack1
            - Outputs.VpcMainQAAJYYTZTZVpcId
      TemplateURL: https://templates.example.com/shop/ros/stack-2.yaml
Outputs:
  VswitchIds:
    Value:
      - Fn::GetAtt:
          - NestedStack1
          - Outputs.VswitchApp0SBUDBDFUXKVSwitchId
      - Fn::GetAtt:
          - NestedStack2
          - Outputs.VswitchApp1TZFHYSMYTJVSwitchId
      - Fn::GetAtt:
          - NestedStack2
          - Outputs.VswitchApp2JGIVQMUHMKVSwitchId
