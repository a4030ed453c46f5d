namespace foldfuzz {}
